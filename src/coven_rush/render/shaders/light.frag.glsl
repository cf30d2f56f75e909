// Lights the G-buffer once, and fills in the sky.

#include "projection"
#include "noise"
#include "lighting"
#include "sky"

uniform sampler2D u_paint;
uniform sampler2D u_form;
uniform sampler2D u_shadows;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_shine;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 shape = texelFetch(u_form, at, 0);
    if (shape.w < 0.0) {
        vec4 above = sky(gl_FragCoord.xy - u_size / 2.0);
        f_colour = vec4(above.rgb, 1.0);
        f_shine = vec4(above.rgb * above.a, 1.0);
        return;
    }
    vec4 surface = texelFetch(u_paint, at, 0);
    float shadow = shape.w == 0.0 ? texelFetch(u_shadows, at, 0).r : 0.0;
    f_colour = vec4(lit(surface, shape, shadow), 1.0);
    f_shine = vec4(shine(surface), 1.0);
}
