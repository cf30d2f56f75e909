// Noise, read from small textures of random bytes.

uniform sampler2D u_noise;
uniform sampler2D u_noise_corners;  // the first value, at each corner of a cell

const float NOISE_CELLS = 128.0;

// Four smooth, unrelated values from 0 to 1, with lumps about one unit wide.
vec4 noise(vec2 point) {
    vec2 inside = fract(point);
    vec2 eased = inside * inside * (3.0 - 2.0 * inside);
    return textureLod(u_noise, (floor(point) + eased + 0.5) / NOISE_CELLS, 0.0);
}

// The first value of `noise`. A software renderer is quicker to blend it by hand.
float single_noise(vec2 point) {
#ifdef LOW_QUALITY
    vec2 eased = smoothstep(0.0, 1.0, fract(point));
    vec4 corners = textureLod(u_noise_corners, (floor(point) + 0.5) / NOISE_CELLS, 0.0);
    vec2 sides = mix(corners.xy, corners.zw, eased.y);
    return mix(sides.x, sides.y, eased.x);
#else
    return noise(point).x;
#endif
}

// Four unrelated values from 0 to 1 for each whole point.
vec4 white_noise(vec2 point) {
    return texelFetch(u_noise, ivec2(mod(point, NOISE_CELLS)), 0);
}
