// Writes one pixel of a creature or its OUTLINE into the G-buffer, or one of its SHADOW.

#include "projection"
#include "fragment_point"
#include "geometry"
#include "atlas"
#include "rim"

flat in ivec4 v_box;       // its sprite's corner in the atlas, and its size
flat in ivec2 v_page_row;  // its page and palette row
flat in vec3 v_tint;       // or the outline's colour
flat in vec4 v_params;     // glow, flash, -1 if mirrored, and the share that is dissolved
flat in vec3 v_foot;       // the y of its foot on the canvas, bent and unbent, and 1 in a lake

layout(location = 0) out vec4 f_albedo;
#ifndef SHADOW
layout(location = 1) out ivec2 f_geometry;
#endif

// A creature's whole depth is pressed into two pixels, so that it sorts as one among the trees.
const float DEEPEST_PX = 256.0;
// Short of whole, or the bloom of a crowd's outlines would wash the crowd out.
const float OUTLINE_GLOW = 0.85;
const vec3 OUTLINE_EDGE = vec3(0.04, 0.02, 0.1);
const vec3 UNDER_WATER = vec3(0.07, 0.2, 0.36);
const vec3 WATERLINE = vec3(0.75, 0.9, 1.0);

vec4 texel_at(ivec2 at) {
    bool within = all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, v_box.zw));
    return within ? texelFetch(u_atlas, ivec3(v_box.xy + at, v_page_row.x), 0) : vec4(0.0);
}

// An ordered dither, from 0 to 15/16. It takes the sprite's own pixel, so it does not crawl.
bool is_dissolved(vec2 point) {
    ivec2 fine = ivec2(floor(point)) & 1, coarse = ivec2(floor(point / 2.0)) & 1;
    int rank = 8 * (fine.x ^ fine.y) + 4 * fine.y + 2 * (coarse.x ^ coarse.y) + coarse.y;
    return float(rank) < 16.0 * v_params.w;
}

// What is below a lake's surface shows dimly through it.
vec3 in_lake(vec3 colour, float up, float toward) {
    float above_px = up * HEIGHT_SQUASH + toward * GROUND_SQUASH;
    if (above_px > 1.0) return colour;
    return above_px > 0.0 ? mix(colour, WATERLINE, 0.7) : mix(colour, UNDER_WATER, 0.72);
}

void write_fragment(vec4 colour, vec2 normal, float toward, bool moonlit) {
#ifdef SHADOW
    f_albedo = vec4(1.0);
#else
    colour = vec4(colour.rgb * v_tint, max(colour.a, v_params.x));
    float up = fragment_point().y - v_foot.x;
    if (v_foot.z > 0.0) colour.rgb = in_lake(colour.rgb, up, toward);
    f_albedo = mix(moonlit ? moonlit_rim() : colour, vec4(1.0), v_params.y);
    f_geometry = packed_geometry(standing_geometry(normal, v_foot.y, up));
    gl_FragDepth = 0.5 + 0.5 * depth_of(v_foot.y + 1.0 - toward / DEEPEST_PX, 0.0);
#endif
}

#ifdef OUTLINE
// The outline lies behind all of the body's parts, and its dark edge behind that.
void write_outline(bool is_edge) {
    f_albedo = vec4(is_edge ? OUTLINE_EDGE : v_tint, OUTLINE_GLOW);
    float up = fragment_point().y - v_foot.x;
    f_geometry = packed_geometry(standing_geometry(vec2(0.0), v_foot.y, up));
    gl_FragDepth = 0.5 + 0.5 * depth_of(v_foot.y + (is_edge ? 2.1 : 2.0), 0.0);
}
#endif
