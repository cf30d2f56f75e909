// Lights the G-buffer once.

#include "projection"
#include "noise"
#include "lighting"

uniform sampler2D u_paint;
uniform sampler2D u_form;
uniform sampler2D u_shadows;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_shine;

const float SHADOW_ON_GLOW = 0.6;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 shape = texelFetch(u_form, at, 0);
    vec4 surface = texelFetch(u_paint, at, 0);
    float shadow = shape.w == 0.0 ? texelFetch(u_shadows, at, 0).r : 0.0;
    // Even a floor that glows takes a shadow, or dancers would be lost on it.
    surface.rgb *= 1.0 - SHADOW_ON_GLOW * shadow * smoothstep(0.6, 1.0, surface.a);
    f_colour = vec4(lit(surface, shape, shadow), 1.0);
    f_shine = vec4(shine(surface), 1.0);
}
