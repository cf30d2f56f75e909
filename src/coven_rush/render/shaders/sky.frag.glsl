// What shows above the horizon: stars, the moon, clouds and far ridges, and at last the sun.

#pragma relay(u_camera, u_canvas_size, u_bend, u_arch, u_horizon, u_seconds)
#pragma relay(u_zenith, u_fog, u_moon_colour, u_moon_across, u_moon_phase, u_sunrise, u_sun)
#pragma relay(u_weather_s, u_weather_strength)

#include "projection"
#include "fragment_point"
#include "noise"
#ifdef WEATHER
#include "weather_sky"
#else
const float SKY_MOON_SIZE = 1.0;
#endif

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

const vec3 STARLIGHT = vec3(0.9, 0.94, 1.0);
const vec3 MOON_SEA = vec3(0.76, 0.79, 0.9);
const vec3 SUNLIGHT = vec3(1.0, 0.86, 0.55);
const float USUAL_MOON_PX = 13.0;
const float MOON_RADIUS_PX = USUAL_MOON_PX * SKY_MOON_SIZE;
const float SUN_RADIUS_PX = 20.0;
const float STAR_CELL_PX = 9.0;
const int RIDGES = 2;
const float TAU = 6.2831853;

// At most one star to a cell. The brightest have four rays.
float star_at(vec2 canvas_point) {
    vec4 star = white_noise(floor(canvas_point / STAR_CELL_PX));
    vec2 away = abs(floor(mod(canvas_point, STAR_CELL_PX)) - floor(star.xy * 7.0) - 1.0);
    float twinkle = 0.7 + 0.3 * sin(u_seconds * 1.5 + star.w * 60.0);
    float core = float(away.x + away.y == 0.0 && star.z > 0.62) * (0.25 + 0.75 * star.w);
    float rays = float(away.x + away.y == 1.0 && star.z > 0.62 && star.w > 0.93) * 0.45;
    return (core + rays) * twinkle;
}

vec4 with_moon(vec3 sky, vec2 canvas_point) {
    vec2 arc = vec2(u_moon_across * 0.36, 0.445 - 0.035 * u_moon_across * u_moon_across);
    // A larger moon hangs lower, so that its top stays in the picture.
    vec2 from_moon = canvas_point - floor(u_canvas_size * arc - vec2(0.0, MOON_RADIUS_PX - USUAL_MOON_PX));
    vec2 face = from_moon / MOON_RADIUS_PX;
    float sunlit = (1.0 - cos(u_moon_phase * TAU)) / 2.0;
    sky += u_moon_colour * (0.08 + 0.24 * sunlit) * exp(-length(face) * 0.45) * (1.0 - u_sunrise);
    if (length(face) > 1.0) return vec4(sky, 0.0);

    // Even a new moon keeps a thread of light, or there would seem to be a hole in the stars.
    float half_chord = sqrt(1.0 - face.y * face.y);
    float edge = min(half_chord * cos(u_moon_phase * TAU), half_chord * 0.72);
    bool day = (u_moon_phase < 0.5 ? face.x : -face.x) > edge;
    vec3 ground = u_moon_colour * (noise(from_moon / (4.0 * SKY_MOON_SIZE) + 7.0).x > 0.58 ? MOON_SEA : vec3(1.0));
    float shown = (day ? 1.0 : 0.13) * (1.0 - 0.7 * u_sunrise);
    return vec4(mix(sky, ground, shown), 0.5 * shown * shown);
}

vec4 with_sun(vec4 sky, vec2 canvas_point, float height) {
    vec2 from_sun = vec2(canvas_point.x - u_canvas_size.x * 0.27, height - 76.0 * u_sunrise + 10.0);
    float suns_away = length(from_sun) / SUN_RADIUS_PX;
    sky.rgb += SUNLIGHT * 0.6 * exp(-suns_away * 0.3) * u_sunrise * u_sun;
    float shown = min(1.0, u_sunrise * 4.0) * u_sun;
    return suns_away < 1.0 ? mix(sky, vec4(1.0, 0.97, 0.82, 1.0), shown) : sky;
}

// Clouds are long and thin, in two tones, with the paler toward the top.
vec4 with_clouds(vec4 sky, vec2 canvas_point, float height, vec3 haze) {
    vec2 drift = vec2(canvas_point.x + u_camera.x * 0.05 + u_seconds * 1.5, height);
    float cloud = noise(drift / vec2(90.0, 9.0)).z * 0.75 + noise(drift / vec2(15.0, 4.0)).w * 0.25;
    float above = noise((drift + vec2(0.0, 2.0)) / vec2(90.0, 9.0)).z;
    if (cloud < 0.68) return sky;
    vec3 tone = mix(haze * 1.15, haze * 1.3 + sky.rgb * 0.5, float(above < cloud));
    return vec4(mix(sky.rgb, tone, 0.6), sky.a * 0.4);
}

// Red, green, blue and glow.
vec4 sky(vec2 canvas_point) {
    float height = above_horizon(canvas_point);
    vec3 haze = u_fog * 1.35;
    vec3 air = mix(haze, u_zenith, smoothstep(0.0, u_canvas_size.y * 0.27, height));
    float clearness = smoothstep(20.0, 50.0, height) * (1.0 - u_sunrise);
    air = mix(air, STARLIGHT, star_at(canvas_point) * clearness);
    vec4 colour = with_sun(with_moon(air, canvas_point), canvas_point, height);
#ifdef WEATHER
    if (SKY_AURORA > 0.0) colour = with_aurora(colour, canvas_point, height);
    if (SKY_CLOUDS > 0.0) colour = with_clouds(colour, canvas_point, height, haze);
    if (SKY_OVERCAST > 0.0) colour = with_overcast(colour, canvas_point, height, haze);
#else
    colour = with_clouds(colour, canvas_point, height, haze);
#endif

    for (int ridge = RIDGES; ridge > 0; ridge--) {
        float along = canvas_point.x + u_camera.x * 0.3 / float(ridge);
        vec2 lane = vec2(along, float(ridge) * 900.0);
        float top = 10.0 + float(ridge) * 9.0 + noise(lane / 70.0).x * 16.0 + noise(lane / 3.0).y * 3.0;
        if (height < top) colour = vec4(mix(u_fog * 0.92, haze, float(ridge - 1) * 0.3), 0.0);
    }
    return colour;
}

void main() {
    vec4 above = sky(fragment_point());
    f_colour = vec4(above.rgb, 1.0);
    f_emission = vec4(above.rgb * above.a, 1.0);
}
