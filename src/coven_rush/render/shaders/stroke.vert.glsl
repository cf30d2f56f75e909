// A quad round one straight segment of a line.

#include "projection"
#include "stillness"
#include "quad"
#include "position"

in vec3 in_start;
in vec3 in_end;
in float in_width;
in vec3 in_colour;
in float in_opacity;
in float in_glow;
in float in_nearer;

flat out vec4 v_ends;
flat out vec4 v_colour;
flat out vec2 v_params;  // width and glow
out float v_north;

void main() {
    vec2 corner = quad_corner();
    vec2 start = to_canvas(in_start);
    vec2 end = to_canvas(in_end);
    vec2 along = normalize(end - start + vec2(1e-4, 0.0));
    vec2 outward = mat2(along, -along.y, along.x) * (corner * 2.0 - 1.0);

    v_ends = vec4(start, end);
    v_colour = vec4(grey_outside_circle(in_colour, in_start.xy), in_opacity);
    v_params = vec2(in_width, in_glow);
    v_north = unbent_of(mix(in_start.xy, in_end.xy, corner.x)).y;
    vec2 canvas_point = mix(start, end, corner.x) + outward * (in_width / 2.0 + 1.0);
    set_position(clip_of(canvas_point, depth_of(v_north, in_nearer)));
}
