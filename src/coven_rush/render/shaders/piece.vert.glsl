// Places one piece of a creature, with room for its columns and rows to slide.

#include "creature.vert"

in vec3 in_offset;
in vec2 in_slide;
in vec2 in_swell;
in vec3 in_dye;
in vec3 in_neon;

out vec2 v_point;  // right of and above its origin, before mirroring
flat out vec3 v_origin;
flat out vec4 v_bending;
flat out vec3 v_dye;
flat out vec3 v_neon;

void main() {
    Entry entry = entry_of(int(in_sprite));
    vec2 low = vec2(-entry.origin.x, entry.origin.y - entry.size.y);
    vec2 high = low + entry.size;
    vec2 swelling = max(in_swell, 0.0);
    vec2 padding = ceil(swelling + abs(in_slide.yx) * (entry.size + max(-low, high) + swelling).yx);
    padding += OUTLINE_PX;
    v_point = mix(low - padding, high + padding, quad_corner()) * sign(entry.size);
    place_vertex(entry, in_offset.xy + v_point * vec2(in_mirror, 1.0));
    v_origin = vec3(entry.origin, in_offset.z);
    v_bending = vec4(in_slide, in_swell);
    v_dye = in_dye;
    v_neon = in_neon;
}
