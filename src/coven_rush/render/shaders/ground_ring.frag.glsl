// A smooth ring or a toothed one, edged in dark so that it shows on any floor.

#include "projection"

in vec2 v_point;
flat in vec4 v_colour;
flat in vec4 v_shape;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

const float TAU = 6.2831853;
const vec3 EDGE = vec3(0.05, 0.03, 0.12);
const float EDGE_OPACITY = 0.9;
const float EDGE_PX = 1.2;
// Red is no lighter than lamplit ground, so it needs more dark round it.
const float TOOTHED_EDGE_PX = 2.4;
const float TOOTH_PX = 6.0;
const float TOOTH_SHARE = 0.7;  // of the ring's length; the rest lies between the teeth
const float GLOW = 0.25;

void main() {
    vec2 on_ground = (floor(v_point) + 0.5) / vec2(1.0, GROUND_SQUASH);
    float away = length(on_ground);
    // In the canvas's pixels, so that the ring is as thick at its front as at its sides.
    float outside_px = (away - v_shape.x) * away / length(on_ground / vec2(1.0, GROUND_SQUASH));
    float from_tip = abs(fract(atan(on_ground.y, on_ground.x) / TAU * v_shape.z) * 2.0 - 1.0);
    float tooth = max(0.0, 1.0 - from_tip / TOOTH_SHARE) * min(TOOTH_PX, v_shape.x / 3.0);
    float gap = max(-v_shape.y - outside_px, outside_px - tooth);
    if (gap > (v_shape.z > 0.0 ? TOOTHED_EDGE_PX : EDGE_PX)) discard;
    f_colour = gap > 0.0 ? vec4(EDGE, EDGE_OPACITY * v_colour.a) : v_colour;
    f_colour.a *= v_point.y > 0.0 ? v_shape.w : 1.0;
    f_emission = vec4(f_colour.rgb * GLOW, f_colour.a);
}
