// A particle of the weather: a frame of its stamp, or a streak that fades toward its tail.

uniform sampler2D u_stamps;

in vec2 v_corner;
in vec2 v_texel;
flat in vec4 v_colour;
flat in float v_glow;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

const float TAIL_OPACITY = 0.5;

void main() {
    if (max(v_corner.x, v_corner.y) >= 1.0) discard;
    vec2 ink = texelFetch(u_stamps, ivec2(max(v_texel, 0.0)), 0).rg;
    if (v_texel.y < -0.5) ink = vec2(1.0, v_corner.x > 0.5 ? TAIL_OPACITY : 1.0);
    f_colour = vec4(v_colour.rgb * ink.x, v_colour.a * ink.y);
    f_emission = vec4(f_colour.rgb * v_glow, f_colour.a);
}
