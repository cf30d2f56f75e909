// What a weather adds to the sky: an aurora, and heavy clouds.

const int AURORA_CURTAINS = 2;
const int CLOUD_BANKS = 3;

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

// Banks hang one in front of another. Their bellies catch the light from the horizon.
vec4 with_overcast(vec4 sky, vec2 canvas_point, float height, vec3 haze) {
    float cover = SKY_OVERCAST * (1.0 - u_sunrise * u_sun);
    for (int bank = 0; bank < CLOUD_BANKS; bank++) {
        float nearness = float(bank + 1) / float(CLOUD_BANKS);
        float along = canvas_point.x + (u_camera.x * 0.08 - u_weather_s * 9.0 * SKY_CLOUD_SPEED) * nearness;
        vec4 swell = noise(vec2(along / 110.0, float(bank) * 9.0));
        float billows = abs(sin(along / 13.0 + swell.y * 7.0)) * 5.0 + abs(sin(along / 5.3 + swell.z * 5.0)) * 2.0;
        float belly = 20.0 + nearness * 44.0 + swell.x * 20.0 - billows + (1.0 - cover) * 90.0 * swell.w;
        float inside = height - belly;
        if (inside > 0.0 && inside < 90.0 * cover * cover) {
            vec3 body = mix(haze, u_zenith, 0.25 + 0.6 * nearness);
            float lit = inside < 2.0 ? 0.8 : inside < 4.0 + billows ? 0.35 : 0.0;
            sky = mix(sky, vec4(mix(body, haze * 1.2, lit), 0.0), min(1.0, cover * 2.0));
        }
    }
    return sky;
}
