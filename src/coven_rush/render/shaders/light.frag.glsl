// Lights every pixel of the G-buffer.

#include "projection"
#include "noise"
#include "lighting"

uniform sampler2D u_albedo;
uniform sampler2D u_geometry;
uniform sampler2D u_shadows;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

const float SHADOW_ON_GLOW = 0.6;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 g_sample = texelFetch(u_geometry, at, 0);
    vec4 surface = texelFetch(u_albedo, at, 0);
    float shadow = g_sample.w == 0.0 ? texelFetch(u_shadows, at, 0).r : 0.0;
    // Even a floor that glows takes a shadow, or dancers would be lost on it.
    surface.rgb *= 1.0 - SHADOW_ON_GLOW * shadow * smoothstep(0.6, 1.0, surface.a);
    f_colour = vec4(lit(surface, g_sample, shadow), 1.0);
    f_emission = vec4(emission(surface), 1.0);
}
