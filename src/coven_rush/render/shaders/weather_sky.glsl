// What a weather adds to the sky: an aurora, and heavy clouds.

const int AURORA_CURTAINS = 2;
const float CLOUD_TONES = 4.0;

// Each curtain has a bright, winding hem, and rays that rise from it.
vec4 with_aurora(vec4 sky, vec2 canvas_point, float height) {
    for (int curtain = 0; curtain < AURORA_CURTAINS; curtain++) {
        float along = canvas_point.x + u_camera.x * 0.04 + float(curtain) * 700.0;
        vec4 folds = noise(vec2(along / 85.0, u_weather_s * 0.07));
        float hem = 24.0 + float(curtain) * 16.0 + folds.x * 24.0 + 4.0 * sin(along / 17.0 + folds.z * 9.0);
        float ray = noise(vec2(floor(along / 2.0) / 2.3 + folds.y * 5.0, u_weather_s * 0.3)).z;
        float up = (height - hem) / (20.0 + 34.0 * ray);
        float bright = up < 0.0 ? max(0.0, 0.3 + up) : max(0.0, 1.0 - up) * (0.55 + 0.45 * ray);
        bright = floor(bright * (0.45 + 0.75 * folds.w) * 6.0 + 0.5) / 6.0;
        bright *= SKY_AURORA * u_weather_strength;
        vec3 colour = mix(SKY_AURORA_COLOURS[0], SKY_AURORA_COLOURS[1], smoothstep(0.15, 0.7, up));
        sky = vec4(1.0 - (1.0 - sky.rgb) * (1.0 - colour * min(bright, 1.0)), max(sky.a, bright * 0.4));
    }
    return sky;
}

// Folding the finer noise gives round heaps with creases between them.
float cloud_depth(vec2 at) {
    float heaps = abs(noise(at / vec2(26.0, 13.0)).y - 0.5) + abs(noise(at / vec2(9.0, 6.0)).z - 0.5) * 0.35;
    return noise(at / vec2(95.0, 24.0)).x * 0.8 + heaps * 0.5;
}

// Heavy clouds are darkest overhead, and their bellies catch the light from the horizon.
vec4 with_overcast(vec4 sky, vec2 canvas_point, float height, vec3 haze) {
    float cover = SKY_OVERCAST * (1.0 - u_sunrise * u_sun);
    float along = canvas_point.x + u_camera.x * 0.08 - u_weather_s * 6.0 * SKY_CLOUD_SPEED;
    vec2 at = vec2(along, mix(height, canvas_point.y, 0.6));
    float depth = cloud_depth(at);
    if (depth < 1.15 - cover * 1.2) return sky;
    float belly = (depth - cloud_depth(at - vec2(0.0, 4.0))) * 3.6;
    float tone = 1.3 - height / 130.0 - depth * 0.75 + belly;
    tone = floor(clamp(tone, 0.0, 1.0) * CLOUD_TONES + 0.5) / CLOUD_TONES;
    return vec4(mix(mix(u_zenith, haze, 0.2), haze * 1.35, tone), 0.0);
}
