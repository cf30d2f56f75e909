// Noise, read from one small texture of random bytes.

uniform sampler2D u_noise;

const float NOISE_CELLS = 128.0;

// Four smooth, unrelated values from 0 to 1, with lumps about one unit wide.
vec4 noise(vec2 point) {
    vec2 inside = fract(point);
    vec2 eased = inside * inside * (3.0 - 2.0 * inside);
    return textureLod(u_noise, (floor(point) + eased + 0.5) / NOISE_CELLS, 0.0);
}

// Four unrelated values from 0 to 1 for each whole point.
vec4 white_noise(vec2 point) {
    return texelFetch(u_noise, ivec2(mod(point, NOISE_CELLS)), 0);
}
