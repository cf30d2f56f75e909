// Blurs the bloom in one direction, with a tight core and a long tail.

uniform sampler2D u_source;
uniform vec2 u_direction;

in vec2 v_uv;
out vec4 f_colour;

const int TAPS = 5;

void main() {
    vec2 stride = u_direction / vec2(textureSize(u_source, 0));
    vec4 total = texture(u_source, v_uv);
    float weights = 1.0;
    for (int tap = 1; tap <= TAPS; tap++) {
        float away = float(tap) * 2.0 - 0.6;
        float weight = 2.0 * exp(-away * 0.5);
        vec2 offset = stride * away;
        total += weight * (texture(u_source, v_uv + offset) + texture(u_source, v_uv - offset));
        weights += 2.0 * weight;
    }
    f_colour = total / weights;
}
