// Reads the sprite at this fragment.

#define IN_OUT in
#include "sprite_varyings"
#include "atlas"
#include "rim"
#include "geometry"

vec4 texel_at(ivec2 at) {
    at = clamp(at, ivec2(0), v_box.zw - 1);
    return texelFetch(u_atlas, ivec3(v_box.xy + at, v_page_row.x), 0);
}

// The texel above, for a character's rim, or else the one upwind. A software renderer would read
// both for every pixel if they were read apart. Mirrored sprites lean the same way as the rest.
vec4 neighbour_texel() {
    ivec2 at = ivec2(v_texel) - (v_params.z == CHARACTER ? ivec2(0, 1) : ivec2(v_params.w, 0));
    bool within = min(at.x, at.y) >= 0 && at.x < v_box.z;
    return texel_at(at) * float(within);
}

#include "wind"
#ifdef WEATHER
#include "sprite_season"
#endif

// Red, green, blue and glow.
vec4 albedo(vec4 texel) {
    vec4 colour = palette_colour(texel, v_page_row.y);
    bool outline = index_of(texel) % TONES == 0;
    colour.rgb *= v_tint.rgb;
#ifdef WEATHER
    // A flash below 0 is the share of the season that the sprite keeps off.
    colour = mix(sprite_in_season(colour, texel), colour, max(0.0, -v_params.y));
#endif
    colour.a = max(colour.a, v_params.x);
    bool open_to_sky = index_of(neighbour_texel()) == 0;
    if (v_params.z == CHARACTER && outline && open_to_sky) colour = moonlit_rim();
    return mix(colour, vec4(1.0), max(0.0, v_params.y));
}

Geometry geometry_of(vec4 texel) {
    vec2 normal = normal_of(texel) * vec2(v_params.w, 1.0);
    float up = fragment_point().y - v_foot.x;
    if (v_params.z == FLAT) return Geometry(normal, v_foot.y + up, 0);
    return standing_geometry(normal, v_foot.y, up);
}
