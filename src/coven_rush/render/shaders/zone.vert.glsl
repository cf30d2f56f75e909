// A quad round a capsule that lies on the ground.

#include "projection"
#include "quad"
#include "position"

in vec2 in_start;
in vec2 in_end;
in float in_radius;
in vec3 in_colour;
in float in_fill;
in float in_edge;

flat out vec4 v_ends;
flat out vec3 v_colour;
flat out vec3 v_params;  // radius, and the opacity of its fill and its edge

void main() {
    vec2 corner = quad_corner();
    vec2 along = normalize(in_end - in_start + vec2(1e-3, 0.0));
    vec2 outward = mat2(along, -along.y, along.x) * (corner * 2.0 - 1.0);
    vec2 canvas_point = unbent_of(mix(in_start, in_end, corner.x) + outward * (in_radius + 0.5));
    // On bent ground a zone is no longer a quad, so this covers the whole canvas.
    if (u_bend > 0.0) canvas_point = (corner - 0.5) * u_size;

    v_ends = vec4(in_start, in_end);
    v_colour = in_colour;
    v_params = vec3(in_radius, in_fill, in_edge);
    // Just over whatever else lies flat.
    set_position(clip_of(canvas_point, depth_of(u_horizon - 1.0, 3.0)));
}
