// Lights one surface: moonlight, pools of party light, mist and fog.

#include "falloff"
#include "stillness"
#include "weather"

uniform sampler2D u_light_map;
uniform sampler2D u_weather_map;

const float LIGHT_STEPS = 7.0;
const float POOL_BRIGHTNESS = 2.15;
const vec3 NIGHT_SIGHT = vec3(0.8, 1.02, 1.2);
const vec3 MOONLIT_GREEN = vec3(0.8, 0.92, 0.85);
const vec3 SHADOW_TINT = vec3(0.66, 0.8, 0.95);
const vec3 LIGHTS_OUT = vec3(0.52, 0.6, 0.8);
const float GROUND_DIMMING = 0.86;
const float MOON_STEPS = 4.0;
// How much ambient light remains under a full pool. Green is cut most, or amber would turn lime.
const vec3 NIGHT_UNDER_POOL = vec3(0.3, 0.12, 0.3);
const float LEAST_HUE_FROM_RED = 0.42;  // as a fraction of the way to yellow or to magenta
const float PALE_FLOOR = 0.64;
const float TREE_HEIGHT_M = 16.0;

vec3 world_normal(vec2 seen) {
    float toward = sqrt(max(0.0, 1.0 - dot(seen, seen)));
    float north = seen.y * GROUND_SQUASH - toward * HEIGHT_SQUASH;
    return vec3(seen.x, north, seen.y * HEIGHT_SQUASH + toward * GROUND_SQUASH);
}

vec3 gathered_light(vec3 place, vec3 normal) {
    // The light map is flat, so its light is faded with height.
    vec3 light = textureLod(u_light_map, light_map_uv(place.xy), 0.0).rgb;
    light /= 1.0 + place.z * place.z * 0.02;
#ifdef HIGH_QUALITY
    for (int i = 0; i < u_light_count; i++) {
        vec3 to_light = u_lights[i].place - place;
        float away = length(to_light);
        float facing = 0.72 + 0.45 * dot(normal, to_light) / max(away, 0.1);
        light += u_lights[i].colour * falloff(away / u_lights[i].reach) * facing;
    }
#endif
    return light;
}

// Squeezes any amount of light under 1, keeping its hue, and then cuts it into steps.
vec3 stepped(vec3 light, float grain) {
    float strength = max(max(light.r, light.g), max(light.b, 1e-4));
    float level = 1.0 - exp(-strength * 1.4);
    float cut = max(0.0, floor(level * LIGHT_STEPS + 0.4 + grain) / LIGHT_STEPS);
    level = mix(cut, level, 0.3);
    // A pool's dim edge is more saturated than its centre, as it would be in a painting.
    return pow(light / strength + 1e-4, vec3(mix(1.7, 0.85, level))) * level;
}

vec3 emission(vec4 surface) {
    return surface.rgb * smoothstep(0.45, 1.0, surface.a);
}

// How much of the moon reaches a surface: through drifting clouds, in steps with ragged edges.
float moonlight_amount(vec3 place, vec3 normal, float gap, float grain, float shadow) {
    vec3 to_moon = normalize(vec3(-0.35 + 0.25 * u_moon_across, -0.1, 0.88));
    gap = mix(gap, floor(gap * MOON_STEPS + 0.5 + grain) / MOON_STEPS, 0.6);
    float height_fraction = min(1.0, place.z / TREE_HEIGHT_M);
    float exposure = 0.22 + 1.05 * gap + 0.75 * height_fraction;
    return max(0.0, dot(normal, to_moon)) * exposure * (1.0 - 0.85 * shadow);
}

vec3 night_colour(vec4 surface, vec3 place, float moon, float shadow) {
    // Eyes lose reds in the dark, so earth goes cold. Leaves and blossom keep more of theirs.
    float warmth = clamp((surface.r - surface.b) * 4.0, 0.0, 1.0) * (1.0 - surface.a);
    warmth *= place.z == 0.0 ? 0.75 : 0.2;
    vec3 seen = mix(surface.rgb, dot(surface.rgb, LUMA) * NIGHT_SIGHT, warmth * u_night_sight);
    // Lush green is the one hue that would still look like day.
    float lushness = clamp((seen.g - seen.b) * 5.0, 0.0, 1.0) * float(seen.g > seen.r);
    seen = mix(seen, seen.rgg * MOONLIT_GREEN, lushness * u_night_sight);
    // The fill comes with the moon, so that lit patches show their colours and shadows stay cold.
    vec3 light = u_shade * 0.84 + (u_moonlight + u_fill) * moon;
    // The ground must stay darker than the characters who stand on it.
    light *= mix(GROUND_DIMMING, 1.0, smoothstep(1.0, 7.0, place.z));
    return seen * light * mix(vec3(1.0), SHADOW_TINT, shadow);
}

vec3 pool_colour(vec4 surface, vec3 place, vec3 pool, float pool_level) {
    bool on_floor = place.z == 0.0;
    float brightness = dot(surface.rgb, LUMA);
    // Amber on green would be lime, and on earth red, so leaves and floors go grey under it first.
    float greenness = clamp((surface.g - surface.r) * 12.0, 0.0, 0.9);
    // On rust colours amber would be neon, and outshine the animals.
    float rust = clamp((surface.r - surface.b) * 1.3 - 0.15, 0.0, 0.45) * step(surface.a, 0.1);
    vec3 seen = mix(surface.rgb, vec3(brightness), max(greenness, on_floor ? 0.5 : rust));
    // Low light rakes a floor, and brings out its pattern.
    // A pale one is held back, but not so hard that its pattern is lost.
    if (on_floor) seen *= min(0.45 + brightness * 1.9, PALE_FLOOR * inversesqrt(brightness));
    // The centre of a pool is brighter.
    if (on_floor) seen *= 0.86 + 0.26 * pow(pool_level, 4.0);
    // Characters keep their own colours, which are how the player tells them apart.
    pool = mix(pool, vec3(pool_level), min(0.65, 0.14 + surface.a * 2.0));
    return seen * pool * POOL_BRIGHTNESS / (1.0 + brightness * pool_level);
}

// Red means danger. So where lamps would make the ground red, it turns to amber or to pink.
vec3 away_from_red(vec3 colour, float amount) {
    float lowest = min(colour.g, colour.b);
    float lack = max(0.0, mix(lowest, colour.r, LEAST_HUE_FROM_RED) - max(colour.g, colour.b));
    float amber = smoothstep(-0.02, 0.02, colour.g - colour.b);
    return colour + amount * lack * vec3(0.0, amber, 1.0 - amber);
}

// Banks of mist lie low.
float mist_at(vec3 place, float bank) {
    float thickness = bank * exp(-place.z * 0.25);
    return u_haze * (0.05 + 0.62 * thickness);
}

vec3 lit(vec4 surface, Geometry geometry, float shadow) {
    vec3 place = vec3(world_of(vec2(fragment_point().x, geometry.north)), height_m(geometry));
    vec3 normal = world_normal(geometry.normal);
#ifdef LOW_QUALITY
    vec3 weather = textureLod(u_weather_map, light_map_uv(place.xy), 0.0).xyz;
#else
    vec3 weather = weather_at(place.xy);
#endif
    // The steps' edges follow the surface's own pattern, so that no ring shows.
    float grain = clamp(dot(surface.rgb, LUMA) * 5.0 - 1.5, -0.3, 0.3);
    grain += single_noise(place.xy * 0.9) * 0.6 - 0.3;

    float moon = moonlight_amount(place, normal, weather.x, grain, shadow);
    vec3 colour = night_colour(surface, place, moon, shadow);
    // Whatever stands between the witch and the camera is darker, which frames the view.
    float foreground = smoothstep(0.2, 0.75, -geometry.north / u_canvas_size.y) * min(1.0, place.z);
    colour *= mix(vec3(1.0), SHADOW_TINT * 0.8, foreground);
    float lights_out = smoothstep(0.0, 14.0, u_lights_out_m - length(place.xy) + grain * 6.0 - 3.0);
    colour *= mix(vec3(1.0), LIGHTS_OUT, lights_out);

    vec3 pool = stepped(gathered_light(place, normal), grain);
    float pool_level = max(pool.r, max(pool.g, pool.b));
    colour *= mix(vec3(1.0), NIGHT_UNDER_POOL, sqrt(pool_level * sqrt(pool_level)));
    colour += pool_colour(surface, place, pool, pool_level);
    colour = away_from_red(colour, min(1.0, 4.0 * pool_level) * step(surface.a, 0.1));
    colour = mix(colour, u_mist, mist_at(place, weather.y) * (1.0 - pool_level));

    float piercing = max(0.7 * pool_level, smoothstep(0.2, 1.0, surface.a));
    colour = mix(mix(colour, surface.rgb, surface.a), u_fog, weather.z * 0.8 * (1.0 - piercing));
    return grey_outside_circle(colour, place.xy) * (1.0 - u_dimming * outside_circle(place.xy));
}
