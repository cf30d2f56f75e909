// A piece of a creature. It leans and breathes as a pixel artist would have it: whole columns and
// rows slide past each other, and the middle one is repeated or left out.

#pragma relay(u_rim)

#include "creature.frag"

in vec2 v_point;
flat in vec3 v_origin;   // in the sprite, and its pixels toward the viewer
flat in vec4 v_bending;  // slide and swell
flat in vec3 v_dye;
flat in vec3 v_neon;

const float ZERO_DEPTH = 128.0;
const float NEON_GLOW = 0.95;

ivec2 unbent_texel(vec2 point) {
    point.y -= round(v_bending.x * point.x);
    point.x -= round(v_bending.y * point.y);
    vec2 outward = sign(point);
    vec2 repeats = floor((v_bending.zw + step(0.0, point)) / 2.0);
    point = outward * max(abs(point) - repeats, 0.5);
    return ivec2(floor(v_origin.xy + vec2(point.x, -point.y)));
}

bool is_on_the_edge(ivec2 at) {
    int above_or_below = min(index_of(texel_at(at - ivec2(0, 1))), index_of(texel_at(at + ivec2(0, 1))));
    int to_a_side = min(index_of(texel_at(at - ivec2(1, 0))), index_of(texel_at(at + ivec2(1, 0))));
    return min(above_or_below, to_a_side) == 0;
}

#ifdef OUTLINE
// Whether the piece covers any of the four pixels that lie this way and at right angles to it.
bool covers_any(ivec2 at, ivec2 way) {
    ivec2 across = ivec2(-way.y, way.x);
    vec4 sum = texel_at(at + way) + texel_at(at - way) + texel_at(at + across) + texel_at(at - across);
    return index_of(sum) > 0;
}

void main() {
    ivec2 at = unbent_texel(floor(v_point) + 0.5);
    bool touches = covers_any(at, ivec2(1, 0));
    if (!(touches || covers_any(at, ivec2(1, 1)) || covers_any(at, ivec2(2, 0)))) discard;
    write_outline(!touches);
}
#else
void main() {
    ivec2 at = unbent_texel(floor(v_point) + 0.5);
    vec4 texel = texel_at(at);
    int index = index_of(texel);
    if (index == 0 || is_dissolved(v_point)) discard;
    vec4 colour = palette_colour(texel, v_page_row.y);
    if (index / TONES == 1) colour.rgb *= v_dye;
    float relief = texel.a == 0.0 ? 0.0 : texel.a * 255.0 - ZERO_DEPTH;
    bool moonlit = index % TONES == 0 && index_of(texel_at(at - ivec2(0, 1))) == 0;
    if (v_neon != vec3(0.0) && is_on_the_edge(at)) {
        colour = vec4(v_neon, NEON_GLOW);
        moonlit = false;
    }
    write_fragment(colour, normal_of(texel) * vec2(v_params.z, 1.0), v_origin.z + relief, moonlit);
}
#endif
