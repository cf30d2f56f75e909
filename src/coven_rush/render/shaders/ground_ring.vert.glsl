// A quad round a ring on the ground, which keeps its size in pixels and does not follow the bend.

#include "projection"
#include "stillness"
#include "quad"
#include "position"

in vec2 in_place;
in float in_radius_px;
in float in_width_px;
in float in_teeth;
in float in_far_half;
in vec3 in_colour;
in float in_opacity;
in float in_nearer;

out vec2 v_point;  // right of and above its middle
flat out vec4 v_colour;
flat out vec4 v_shape;  // radius, width, teeth, and the opacity of its far half

// Room for the teeth and the dark edge.
const float PADDING_PX = 10.0;

void main() {
    vec2 unbent = unbent_of(in_place);
    vec2 half_size = ceil(in_radius_px * vec2(1.0, GROUND_SQUASH) + PADDING_PX);
    v_point = (quad_corner() * 2.0 - 1.0) * half_size * float(unbent.y < u_horizon);
    v_colour = vec4(grey_outside_circle(in_colour, in_place), in_opacity);
    v_shape = vec4(in_radius_px, in_width_px, in_teeth, in_far_half);
    float depth = depth_of(unbent.y + v_point.y, in_nearer);
    set_position(clip_of(floor(bent(unbent) + 0.5) + v_point, depth));
}
