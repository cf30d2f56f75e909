// Tilt-shift, moonbeams, bloom and the colour grade, before the upscale. Low quality has no
// moonbeams or bloom, and draws the SHARP middle apart from the BLURRED edges.

#pragma relay(u_size, u_canvas_size, u_bend, u_arch, u_horizon, u_tilt_shift_px, u_opacity)

#include "projection"
#include "fragment_point"
#include "noise"

uniform sampler2D u_lit;
uniform sampler2D u_bloom;

in vec2 v_uv;
out vec4 f_colour;

const vec3 BLACK_LEVEL = vec3(0.02, 0.025, 0.07);
const float SKY_BLUR = 0.3;
const float BEAM_SLANT = 0.45;

vec3 blurred(float radius) {
    vec3 colour = texture(u_lit, v_uv).rgb;
    if (radius < 0.05) return colour;
    vec2 one = vec2(0.75, 0.35) * radius;
    vec2 other = vec2(-one.y, one.x);
    colour += texture(u_lit, v_uv + one / u_size).rgb + texture(u_lit, v_uv - one / u_size).rgb;
    colour += texture(u_lit, v_uv + other / u_size).rgb + texture(u_lit, v_uv - other / u_size).rgb;
    return colour / 5.0;
}

// Spreads the colours as far, with three samples.
vec3 roughly_blurred(float radius) {
    const vec2 TAPS[3] = vec2[](vec2(0.67, 0.31), vec2(-0.6, 0.42), vec2(-0.07, -0.73));
    vec2 stride = radius / u_size;
    vec3 colour = textureLod(u_lit, v_uv + TAPS[0] * stride, 0.0).rgb;
    colour += textureLod(u_lit, v_uv + TAPS[1] * stride, 0.0).rgb;
    colour += textureLod(u_lit, v_uv + TAPS[2] * stride, 0.0).rgb;
    return colour / 3.0;
}

// Shafts from the upper left, which are fixed to the ground and come in bunches.
vec3 moonbeams(vec2 canvas_point, float canvas_height) {
    vec2 at = (canvas_point + u_camera) / u_scale;
    float across = at.x + at.y * BEAM_SLANT;
    float shaft = smoothstep(0.5, 0.8, noise(vec2(across / 1.7, u_seconds * 0.12)).x);
    float bunch = smoothstep(0.42, 0.8, noise(vec2(across / 11.0, at.y / 46.0 + u_seconds * 0.01)).y);
    float strength = (0.35 + 0.65 * shaft) * bunch * smoothstep(-0.7, 1.0, canvas_height);
    return (u_moonlight + u_mist * 0.5) * strength * (0.25 + 0.45 * u_haze) * u_moonbeams;
}

vec3 with_glow(vec3 colour, vec2 canvas_point, vec2 from_centre, float skyward) {
    // Screened, not added, so that bloom never burns a colour out.
    vec3 bloom = 1.0 - exp(-texture(u_bloom, v_uv).rgb);
    vec3 beams = moonbeams(canvas_point, from_centre.y) * (1.0 - skyward) * (1.0 - u_stillness.w);
    return 1.0 - (1.0 - colour) * (1.0 - bloom) * (1.0 - beams);
}

void main() {
    vec2 canvas_point = fragment_point();
    vec2 from_centre = canvas_point / (u_canvas_size / 2.0 + 1.0);
    float skyward = smoothstep(0.0, 30.0, above_horizon(canvas_point));
    float edge = smoothstep(0.6, 1.15, abs(from_centre.y));
    float blur_px = u_tilt_shift_px * edge * mix(1.0, SKY_BLUR, skyward);
#if defined(SHARP)
    vec3 colour = texelFetch(u_lit, ivec2(v_uv * u_size), 0).rgb;
#elif defined(BLURRED)
    vec3 colour = roughly_blurred(blur_px);
#else
    vec3 colour = with_glow(blurred(blur_px), canvas_point, from_centre, skyward);
#endif
    colour *= 1.0 - 0.3 * smoothstep(0.5, 2.0, dot(from_centre, from_centre));
    f_colour = vec4(BLACK_LEVEL + colour * (1.0 - BLACK_LEVEL), u_opacity);
}
