// The vertex shader code that a creature's pieces and limbs share.

#include "projection"
#include "atlas"
#include "quad"
#include "position"
#include "shadow_offset"

in vec3 in_place;
in vec3 in_tint;
in float in_glow;
in float in_flash;
in float in_dissolved;
in vec3 in_outline;
in float in_mirror;
in float in_sprite;

flat out ivec4 v_box;
flat out ivec2 v_page_row;
flat out vec3 v_tint;
flat out vec4 v_params;
flat out vec3 v_foot;

#ifdef OUTLINE
const float OUTLINE_PX = 2.0;
#else
const float OUTLINE_PX = 0.0;
#endif

// Puts this vertex so many pixels right of and above the place where the creature stands.
void place_vertex(Entry entry, vec2 reach) {
    vec2 unbent = unbent_of(in_place.xy);
    vec2 foot = floor(bent(unbent) + 0.5);
    reach *= u_zoom;
#ifdef OUTLINE
    // A part that has no outline is skipped by giving it no size.
    reach *= float(in_outline != vec3(0.0));
    v_tint = in_outline;
#else
    v_tint = in_tint;
#endif
#ifdef SHADOW
    set_position(clip_of(foot + vec2(reach.x, 0.0) + CHARACTER_SHADOW_OFFSET * reach.y, 0.0));
#else
    float lift = floor(in_place.z * u_scale * HEIGHT_SQUASH + 0.5);
    set_position(clip_of(foot + vec2(0.0, lift) + reach, 0.0));
#endif
    v_box = ivec4(entry.corner, entry.size);
    v_page_row = ivec2(entry.page, entry.palette);
    v_params = vec4(in_glow, in_flash, in_mirror, in_dissolved);
    v_foot = vec3(foot.y, unbent.y, float(in_place.z < 0.0));
}
