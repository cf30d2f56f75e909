// Fills a zone with translucent colour, and gives it an edge one pixel wide.

#pragma relay(u_camera, u_scale, u_bend, u_arch, u_horizon)

#include "projection"
#include "fragment_point"

flat in vec4 v_ends;
flat in vec3 v_colour;
flat in vec3 v_params;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

void main() {
    vec2 canvas_point = fragment_point();
    vec2 from_start = world_of(unbend(canvas_point)) - v_ends.xy;
    vec2 span = v_ends.zw - v_ends.xy;
    vec2 off = from_start - span * clamp(dot(from_start, span) / max(dot(span, span), 1e-6), 0.0, 1.0);
    if (length(off) > v_params.x || above_horizon(canvas_point) > 0.0) discard;

    vec2 pixel_m = 1.0 / pixels_per_metre();
    float a_pixel_out = max(length(abs(off) + vec2(pixel_m.x, 0.0)), length(abs(off) + vec2(0.0, pixel_m.y)));
    bool on_edge = a_pixel_out > v_params.x;
    f_colour = vec4(v_colour, on_edge ? max(v_params.y, v_params.z) : v_params.y);
    f_emission = vec4(v_colour, on_edge ? v_params.z : 0.0);
}
