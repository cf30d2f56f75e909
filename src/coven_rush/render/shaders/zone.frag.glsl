// Fills a zone with translucent colour, and gives it an edge.

#pragma relay(u_camera, u_scale, u_bend, u_arch, u_horizon)

#include "projection"
#include "fragment_point"

flat in vec4 v_ends;
flat in vec3 v_colour;
flat in vec4 v_params;
flat in vec3 v_shape;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

const float STRIPE_PX = 5.0;

bool in_arc(vec2 from_start, vec2 span) {
    float away = length(from_start);
    float middle = length(span);
    return abs(away - middle) <= v_params.x && dot(from_start, span) >= away * middle * v_shape.z;
}

void main() {
    vec2 canvas_point = fragment_point();
    vec2 from_start = world_of(unbend(canvas_point)) - v_ends.xy;
    vec2 span = v_ends.zw - v_ends.xy;
    vec2 edge_m = v_shape.x / pixels_per_metre();
    vec2 across = vec2(edge_m.x, 0.0);
    vec2 up = vec2(0.0, edge_m.y);
    bool inside;
    bool on_edge;
    if (v_shape.y > 0.0) {
        inside = in_arc(from_start, span);
        on_edge = !(in_arc(from_start + across, span) && in_arc(from_start - across, span)
            && in_arc(from_start + up, span) && in_arc(from_start - up, span));
    } else {
        vec2 off = from_start - span * clamp(dot(from_start, span) / max(dot(span, span), 1e-6), 0.0, 1.0);
        inside = length(off) <= v_params.x;
        on_edge = max(length(abs(off) + across), length(abs(off) + up)) > v_params.x;
    }
    if (!inside || above_horizon(canvas_point) > 0.0) discard;

    // The stripes are fixed to the canvas. On the ground they would flicker past as the camera moves.
    float diagonal = canvas_point.x + canvas_point.y + 0.5;
    float between_stripes = step(STRIPE_PX, mod(diagonal, 2.0 * STRIPE_PX));
    float fill = v_params.y * (1.0 - v_params.w * between_stripes);
    f_colour = vec4(v_colour, on_edge ? max(fill, v_params.z) : fill);
    f_emission = vec4(v_colour, on_edge ? v_params.z : 0.0);
}
