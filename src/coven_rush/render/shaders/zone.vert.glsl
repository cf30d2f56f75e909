// A quad round a capsule, or a part of a ring, that lies on the ground.

#include "projection"
#include "quad"
#include "position"

in vec2 in_start;
in vec2 in_end;
in float in_radius;
in vec3 in_colour;
in float in_fill;
in float in_edge;
in float in_edge_px;
in float in_half_angle;
in float in_stripes;
in float in_nearer;

flat out vec4 v_ends;
flat out vec3 v_colour;
flat out vec4 v_params;  // radius, the opacity of its fill and its edge, and its stripes
flat out vec3 v_shape;  // the edge's width, 1 for an arc, and the cosine of half its angle

void main() {
    vec2 corner = quad_corner();
    vec2 along = normalize(in_end - in_start + vec2(1e-3, 0.0));
    mat2 turned = mat2(along, -along.y, along.x);
    vec2 place = mix(in_start, in_end, corner.x) + turned * (corner * 2.0 - 1.0) * (in_radius + 0.5);
    if (in_half_angle > 0.0) {
        float outer = distance(in_start, in_end) + in_radius + 0.5;
        float back = min(0.0, cos(in_half_angle));
        float across = sin(min(in_half_angle, radians(90.0)));
        place = in_start + turned * mix(vec2(back, -across), vec2(1.0, across), corner) * outer;
    }
    vec2 canvas_point = unbent_of(place);
    // On bent ground a zone is no longer a quad, so this covers the whole canvas.
    if (u_bend > 0.0) canvas_point = (corner - 0.5) * u_size;

    v_ends = vec4(in_start, in_end);
    v_colour = in_colour;
    v_params = vec4(in_radius, in_fill, in_edge, in_stripes);
    v_shape = vec3(in_edge_px, float(in_half_angle > 0.0), cos(in_half_angle));
    // Just over whatever else lies flat.
    set_position(clip_of(canvas_point, depth_of(u_horizon - 1.0, 3.0 + in_nearer)));
}
