// Draws a stroke without antialiasing, so that lines are pixel art too.

#pragma relay(u_horizon)

#include "projection"
#include "fragment_point"

flat in vec4 v_ends;
flat in vec4 v_colour;
flat in vec2 v_params;
in float v_north;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

void main() {
    vec2 from_start = fragment_point() - v_ends.xy;
    vec2 span = v_ends.zw - v_ends.xy;
    float fraction = clamp(dot(from_start, span) / max(dot(span, span), 1e-6), 0.0, 1.0);
    vec2 off = abs(from_start - span * fraction);
    // Measured along the axes, a thin line has no doubled corners.
    float away = v_params.x > 1.0 ? length(off) : off.x + off.y - min(off.x, off.y) * 0.6;
    if (away > v_params.x / 2.0 || v_north > u_horizon) discard;
    f_colour = v_colour;
    f_emission = vec4(v_colour.rgb * v_params.y, v_colour.a);
}
