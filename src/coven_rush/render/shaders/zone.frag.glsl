// A wash of colour with an edge one pixel wide.

#include "projection"

flat in vec4 v_ends;
flat in vec3 v_colour;
flat in vec3 v_manner;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_shine;

void main() {
    vec2 picture = gl_FragCoord.xy - u_size / 2.0;
    vec2 from_start = world_of(unbend(picture)) - v_ends.xy;
    vec2 span = v_ends.zw - v_ends.xy;
    vec2 off = from_start - span * clamp(dot(from_start, span) / max(dot(span, span), 1e-6), 0.0, 1.0);
    if (length(off) > v_manner.x || above_horizon(picture) > 0.0) discard;

    vec2 pixel_m = 1.0 / pixels_per_metre();
    float a_pixel_out = max(length(abs(off) + vec2(pixel_m.x, 0.0)), length(abs(off) + vec2(0.0, pixel_m.y)));
    bool on_edge = a_pixel_out > v_manner.x;
    f_colour = vec4(v_colour, on_edge ? max(v_manner.y, v_manner.z) : v_manner.y);
    f_shine = vec4(v_colour, on_edge ? v_manner.z : 0.0);
}
