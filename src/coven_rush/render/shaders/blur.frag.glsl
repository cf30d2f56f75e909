// Blurs the bloom ACROSS or DOWN, with a tight core and a long tail.

#ifdef ACROSS
#define SOURCE u_bloom
const vec2 DIRECTION = vec2(1.0, 0.0);
#else
#define SOURCE u_half_blurred
const vec2 DIRECTION = vec2(0.0, 1.0);
#endif

uniform sampler2D SOURCE;

in vec2 v_uv;
out vec4 f_colour;

const int TAPS = 5;

void main() {
    vec2 stride = DIRECTION / vec2(textureSize(SOURCE, 0));
    vec4 total = texture(SOURCE, v_uv);
    float weights = 1.0;
    for (int tap = 1; tap <= TAPS; tap++) {
        float away = float(tap) * 2.0 - 0.6;
        float weight = 2.0 * exp(-away * 0.5);
        vec2 offset = stride * away;
        total += weight * (texture(SOURCE, v_uv + offset) + texture(SOURCE, v_uv - offset));
        weights += 2.0 * weight;
    }
    f_colour = total / weights;
}
