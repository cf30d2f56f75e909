// What shows above the horizon: far ridges, stars and the moon.

uniform vec3 u_zenith;

const vec3 MOON = vec3(0.93, 0.95, 1.0);
const float MOON_RADIUS_PX = 11.0;
const int RIDGES = 2;

// Red, green, blue and glow.
vec4 sky(vec2 picture) {
    float height = above_horizon(picture);
    vec3 haze = u_fog * 1.35;
    vec3 colour = mix(haze, u_zenith, smoothstep(0.0, u_size.y * 0.27, height));

    vec4 star = speckle(floor(picture / 9.0));
    bool on_star = floor(mod(picture, 9.0)) == floor(star.xy * 9.0) && star.z > 0.8;
    float twinkle = 0.65 + 0.35 * sin(u_seconds * 1.5 + star.w * 60.0);
    if (on_star) colour = mix(colour, MOON, twinkle * star.w * smoothstep(20.0, 50.0, height));

    vec2 from_moon = picture - floor(u_size * vec2(-0.27, 0.425));
    float moons_away = length(from_moon) / MOON_RADIUS_PX;
    colour += MOON * 0.2 * exp(-moons_away * 0.5);
    if (moons_away < 1.0) {
        bool sea = noise(from_moon / 4.0 + 7.0).x > 0.6;
        return vec4(MOON * (sea ? vec3(0.78, 0.8, 0.9) : vec3(1.0)), 0.5);
    }

    for (int ridge = RIDGES; ridge > 0; ridge--) {
        float along = picture.x + u_camera.x * 0.3 / float(ridge);
        vec2 lane = vec2(along, float(ridge) * 900.0);
        float top = 10.0 + float(ridge) * 9.0 + noise(lane / 70.0).x * 16.0 + noise(lane / 3.0).y * 3.0;
        if (height < top) colour = mix(u_fog * 0.92, haze, float(ridge - 1) * 0.3);
    }
    return vec4(colour, 0.0);
}
