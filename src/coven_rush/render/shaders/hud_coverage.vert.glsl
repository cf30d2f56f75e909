// Places a sprite of the HUD on a target that has a pixel for each tile, rounded outward.

#include "atlas"
#include "quad"
#include "hud_tiles"

in vec3 in_place;
in float in_sprite;
in vec2 in_nudge;
in vec2 in_stretch;

void main() {
    Entry entry = entry_of(int(in_sprite));
    vec2 one_corner = floor(in_place.xy + 0.5) + in_nudge - entry.origin * in_stretch;
    vec2 other_corner = one_corner + entry.size * in_stretch;
    vec2 low = min(one_corner, other_corner), high = max(one_corner, other_corner);
    // The HUD's rows count down from the top, and the target's count up.
    vec2 first_tile = floor(vec2(low.x, u_size.y - high.y) / HUD_TILE_PX);
    vec2 past_last_tile = ceil(vec2(high.x, u_size.y - low.y) / HUD_TILE_PX);
    vec2 tile = mix(first_tile, past_last_tile, quad_corner());
    gl_Position = vec4(tile / hud_tiles() * 2.0 - 1.0, 0.0, 1.0);
}
