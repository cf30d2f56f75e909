// The night on one surface: moon, pools of party light, mist and fog.

#include "falloff"

const int MOST_LIGHTS = 16;

uniform int u_light_count;
uniform vec4 u_light_places[MOST_LIGHTS];  // with reach
uniform vec3 u_light_colours[MOST_LIGHTS];
uniform sampler2D u_light_map;
uniform vec3 u_shade;
uniform vec3 u_moonlight;
uniform float u_night_sight;
uniform vec3 u_mist;
uniform vec4 u_stillness;  // a circle, and how grey the world outside it has turned
uniform vec3 u_fog;
uniform vec4 u_fog_span;  // where it is measured from, and the metres at which it starts and is full

const vec3 TO_MOON = vec3(-0.45, -0.1, 0.88);
const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const float LIGHT_STEPS = 7.0;
const float POOL_BRIGHTNESS = 2.15;
const vec3 NIGHT_SIGHT = vec3(0.8, 1.02, 1.2);
const vec3 STILL_TINT = vec3(0.72, 0.86, 1.1);
const vec3 SHADOW_TINT = vec3(0.8, 0.88, 0.98);
// What a full pool leaves of the night's light: least of its green, which would sour the amber.
const vec3 NIGHT_UNDER_POOL = vec3(0.3, 0.12, 0.3);
const float BRIGHTEST_FLOOR = 0.46;
const float TREE_HEIGHT_M = 16.0;

vec3 world_normal(vec2 seen) {
    float toward = sqrt(max(0.0, 1.0 - dot(seen, seen)));
    float north = seen.y * GROUND_SQUASH - toward * HEIGHT_SQUASH;
    return vec3(seen.x, north, seen.y * HEIGHT_SQUASH + toward * GROUND_SQUASH);
}

vec3 gathered_light(vec3 place, vec3 normal) {
    // The map knows only the ground, so its light thins with height.
    vec3 light = texture(u_light_map, light_map_uv(place.xy)).rgb / (1.0 + place.z * place.z * 0.02);
    for (int i = 0; i < u_light_count; i++) {
        vec3 to_light = u_light_places[i].xyz - place;
        float away = length(to_light);
        float facing = 0.72 + 0.45 * dot(normal, to_light) / max(away, 0.1);
        light += u_light_colours[i] * falloff(away / u_light_places[i].w) * facing;
    }
    return light;
}

// Squeezes any amount of light under 1, keeping its hue, and then cuts it into steps.
vec3 stepped(vec3 light, float grain) {
    float strength = max(max(light.r, light.g), max(light.b, 1e-4));
    float level = 1.0 - exp(-strength * 1.4);
    float cut = max(0.0, floor(level * LIGHT_STEPS + 0.4 + grain) / LIGHT_STEPS);
    level = mix(cut, level, 0.3);
    // As a painter's would, a pool's dim edge is richer than its heart.
    return pow(light / strength + 1e-4, vec3(mix(1.7, 0.85, level))) * level;
}

vec3 shine(vec4 surface) {
    return surface.rgb * smoothstep(0.45, 1.0, surface.a);
}

vec3 lit(vec4 surface, vec4 shape, float shadow) {
    vec3 place = vec3(world_of(vec2(gl_FragCoord.x - u_size.x / 2.0, shape.z)), shape.w);
    vec3 normal = world_normal(shape.xy);
    float brightness = dot(surface.rgb, LUMA);

    vec4 weather = noise(place.xy / 34.0 + u_seconds * vec2(0.012, 0.004));
    float loft = min(1.0, place.z / TREE_HEIGHT_M);
    float gap_in_clouds = smoothstep(0.2, 0.8, weather.x);
    float moon = max(0.0, dot(normal, TO_MOON)) * (0.45 + 0.85 * gap_in_clouds + 0.4 * loft);
    // Eyes lose reds in the dark, so earth goes cold. Leaves and blossom keep more of theirs.
    float warmth = clamp((surface.r - surface.b) * 4.0, 0.0, 1.0) * (1.0 - surface.a);
    warmth *= place.z == 0.0 ? 0.75 : 0.2;
    vec3 by_night = mix(surface.rgb, brightness * NIGHT_SIGHT, warmth * u_night_sight);
    vec3 night = by_night * (u_shade + u_moonlight * moon * (1.0 - 0.8 * shadow));
    night *= mix(vec3(1.0), SHADOW_TINT, shadow);

    // The steps' edges follow the surface's own pattern, so that no ring shows.
    float grain = clamp(brightness * 5.0 - 1.5, -0.3, 0.3) + noise(place.xy * 0.9).x * 0.6 - 0.3;
    vec3 pool = stepped(gathered_light(place, normal), grain);
    float pool_level = max(pool.r, max(pool.g, pool.b));
    // Amber on green would be lime, and on earth red, so leaves and floors go grey under it first.
    float greenness = clamp((surface.g - surface.r) * 12.0, 0.0, 0.9);
    vec3 under_pool = mix(surface.rgb, vec3(brightness), max(greenness, place.z == 0.0 ? 0.5 : 0.0));
    // Low light rakes a floor, and brings out its pattern.
    if (place.z == 0.0) under_pool *= min(0.45 + brightness * 1.9, BRIGHTEST_FLOOR / brightness);
    // Characters keep their own colours, which are how she tells them apart.
    pool = mix(pool, vec3(pool_level), min(0.65, 0.14 + surface.a * 2.0));
    vec3 warmed = under_pool * pool * POOL_BRIGHTNESS / (1.0 + brightness * pool_level);
    vec3 colour = night * mix(vec3(1.0), NIGHT_UNDER_POOL, pow(pool_level, 0.75)) + warmed;

    float wisps = noise(place.xy / vec2(22.0, 11.0) + u_seconds * vec2(0.035, 0.0)).y;
    float mist = smoothstep(0.35, 1.0, wisps * 0.6 + weather.z * 0.5) * exp(-place.z * 0.22);
    colour = mix(colour, u_mist, (0.02 + 0.3 * mist) * (1.0 - pool_level));

    float fog = smoothstep(u_fog_span.z, u_fog_span.w, distance(place.xy, u_fog_span.xy));
    float piercing = max(0.7 * pool_level, smoothstep(0.2, 1.0, surface.a));
    colour = mix(mix(colour, surface.rgb, surface.a), u_fog, fog * 0.8 * (1.0 - piercing));

    float outside = smoothstep(0.0, 1.0, distance(place.xy, u_stillness.xy) - u_stillness.z);
    return mix(colour, dot(colour, LUMA) * STILL_TINT, outside * u_stillness.w);
}
