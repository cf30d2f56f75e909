// Tilt-shift, bloom and the grade, still at one pixel to the art pixel.

#include "projection"

uniform sampler2D u_lit;
uniform sampler2D u_bloom;
uniform float u_bloom_strength;
uniform float u_tilt_shift;
uniform float u_opacity;

in vec2 v_uv;
out vec4 f_colour;

const vec3 DARKS = vec3(0.02, 0.025, 0.07);
const float SKY_BLUR = 0.3;

vec3 blurred(float radius) {
    vec3 colour = texture(u_lit, v_uv).rgb;
    if (radius < 0.05) return colour;
    vec2 one = vec2(0.75, 0.35) * radius;
    vec2 other = vec2(-one.y, one.x);
    colour += texture(u_lit, v_uv + one / u_size).rgb + texture(u_lit, v_uv - one / u_size).rgb;
    colour += texture(u_lit, v_uv + other / u_size).rgb + texture(u_lit, v_uv - other / u_size).rgb;
    return colour / 5.0;
}

void main() {
    vec2 from_middle = v_uv * 2.0 - 1.0;
    float skyward = smoothstep(0.0, 30.0, above_horizon(from_middle * u_size / 2.0));
    float edge = smoothstep(0.6, 1.15, abs(from_middle.y));
    vec3 colour = blurred(u_tilt_shift * edge * mix(1.0, SKY_BLUR, skyward));

    // Screened, not added, so that bloom never burns a colour out.
    vec3 bloom = 1.0 - exp(-texture(u_bloom, v_uv).rgb * u_bloom_strength);
    colour = 1.0 - (1.0 - colour) * (1.0 - bloom);

    colour *= 1.0 - 0.3 * smoothstep(0.5, 2.0, dot(from_middle, from_middle));
    f_colour = vec4(DARKS + colour * (1.0 - DARKS), u_opacity);
}
