// Ponds, streams and the sea into the G-buffer. Reflections need no light, so they are glow.

#pragma relay(u_camera, u_scale, u_zoom, u_bend, u_arch, u_horizon, u_seconds, u_size)
#pragma relay(u_ground_grid, u_ground_ranges, u_beach_m)
#pragma relay(u_zenith, u_mist, u_fog, u_moon_colour, u_moon_across)
#pragma relay(u_sea_deep, u_sea_shallows)

#include "ground_spot"
#ifdef WILD_WATER
#include "cliff"
#endif

layout(location = 0) out vec4 f_albedo;
layout(location = 1) out ivec2 f_geometry;

const vec3 DEEP = vec3(0.03, 0.12, 0.24);
const vec3 SHALLOWS = vec3(0.06, 0.25, 0.32);
const vec3 SHEEN = vec3(0.26, 0.52, 0.7);
const vec3 MOONLIT = vec3(0.62, 0.82, 0.95);
const float MIRRORED = 0.38;
const float BANK_IMAGE_M = 2.0;
const vec2 MOON_PATH_PX = vec2(26.0, 46.0);
const vec2 FLOE_PLOT_M = vec2(6.5, 7.0);
const vec2 WHITE_CAP_PLOT_M = vec2(8.0, 6.5);
const vec4 SPUME = vec4(0.82, 0.92, 0.98, 0.72);
const float FLOW_MPS = 4.5;

bool is_dry(vec2 world) {
    return sample_map(world).from_water + shore_wobble(world) > 0.0;
}

vec4 moonlit(vec4 water, float fraction) {
    return mix(water, vec4(MOONLIT * u_moon_colour, 0.62), fraction);
}

// Each pair of rows slides to and fro by whole pixels, as a reflection does.
vec2 wavering(vec2 pixel) {
    float row = floor(pixel.y / 2.0);
    return vec2(pixel.x + floor(sin(u_seconds * 1.3 + row * 1.9) * 1.6 + 0.5), pixel.y);
}

// The sky in open water: clouds in long bands, the moon, and glints that come and go.
vec4 open_water(vec3 deep, vec3 shallows, float shallowness, vec2 pixel) {
    vec3 colour = mix(mix(deep, u_zenith, 0.25), shallows, shallowness) + u_mist * 0.1;
    // The sky is far off, so its image keeps pace with the camera.
    vec2 sky = wavering(pixel) - floor(u_camera * 0.3);
    float cloud = noise(sky / vec2(70.0, 26.0) + u_seconds * vec2(0.02, 0.0)).x;
    cloud += (noise(sky / vec2(16.0, 1.6)).y - 0.5) * 0.3;
    float bands = floor(clamp((cloud - 0.46) * 7.0, 0.0, 3.0)) / 3.0;
    vec4 water = vec4(mix(colour, mix(SHEEN, u_fog * 1.6, 0.3), bands * 0.55), MIRRORED);

    // The moon's image keeps its place on the canvas, broken into bars by the ripples.
    vec2 from_corner = fragment_point() + u_size / 2.0;
    vec2 from_moon = wavering(from_corner) - u_size * vec2(0.5 + 0.2 * u_moon_across, 0.68);
    float moon = 1.0 - length(from_moon / MOON_PATH_PX);
    moon += noise(pixel / vec2(9.0, 1.0) + vec2(u_seconds * 0.5, 0.0)).z * 1.3 - 1.1;
    if (moon > 0.0) return moonlit(water, moon > 0.45 ? 0.95 : moon > 0.2 ? 0.55 : 0.22);

    vec2 plot = vec2(22.0, 9.0);
    vec4 glint = white_noise(floor(pixel / plot));
    vec2 from_glint = abs(floor(mod(pixel, plot)) - floor(vec2(5.0, 0.0) + glint.xy * vec2(12.0, 9.0)));
    float swell = sin(u_seconds * (0.7 + glint.z) + glint.w * 40.0) * 4.0 - 2.0 + bands * 2.5;
    if (from_glint.y == 0.0 && from_glint.x < swell) {
        return moonlit(water, from_glint.x < swell - 2.5 ? 0.9 : 0.35);
    }
    return water;
}

vec4 fresh_water(float depth_m, float current, vec2 world, vec2 pixel) {
    vec4 water = open_water(DEEP, SHALLOWS, depth_m < 0.9 ? 0.9 : depth_m < 2.4 ? 0.5 : 0.1, pixel);

    // Streams run south. Their streaks keep to the lines of equal depth, and so follow each bend.
    vec2 carried = vec2(world.x * 0.45 + depth_m * 3.4, (world.y + u_seconds * FLOW_MPS) * 0.42);
    float streak = noise(carried).x * current;
    if (streak > 0.7) water = moonlit(water, streak > 0.85 ? 0.7 : 0.22);

    // The far bank hangs upside down in the water, and the near edge catches the moon.
    float sway_m = (wavering(pixel).x - pixel.x) * 0.25;
    if (is_dry(world + vec2(sway_m, BANK_IMAGE_M + sway_m))) water.rgb *= 0.5;
    float lapping = noise(world / vec2(2.2, 3.0) + u_seconds * 0.25).w;
    float pixel_m = 1.0 / u_scale;
    if (is_dry(world + vec2(1.5, -2.5) * pixel_m)) return moonlit(water, lapping > 0.45 ? 0.85 : 0.45);
    bool ripple = abs(depth_m - 0.9 - 0.3 * sin(u_seconds * 0.9)) < pixel_m && lapping > 0.55;
    return ripple ? moonlit(water, 0.25) : water;
}

vec4 sea(float depth_m, vec2 pixel, vec4 lumps) {
    float shallowness = 1.25 - min(1.25, floor(depth_m / 5.0 + lumps.x) * 0.25);
    vec4 water = open_water(u_sea_deep, u_sea_shallows, shallowness, pixel);
    float lace = noise(pixel / vec2(4.0, 2.0)).x;
    if (depth_m < 0.5 + lace * 0.9) return moonlit(water, 0.95);
    // Breakers roll in, and whiten as the water shoals.
    float behind_crest = fract((depth_m + lumps.y * 1.6) / 9.0 + u_seconds * 0.11);
    float breaking = 1.0 - smoothstep(4.0, 30.0, depth_m + lumps.z * 14.0);
    if (behind_crest < 0.09 * breaking) return moonlit(water, 0.75 * breaking);
    return behind_crest < 0.55 * breaking * lace ? moonlit(water, 0.2) : water;
}

#ifdef WILD_WATER
// Plates of ice, thickest by the shore, which rock a little where they lie.
vec4 with_floes(vec4 water, float depth_m, Spot spot) {
    vec2 place = spot.world + spot.fine.xy * 1.4 + spot.broad.zw * 7.0;
    vec2 plot = place / FLOE_PLOT_M;
    plot.x += 0.5 * floor(plot.y);
    vec4 floe = white_noise(floor(plot));
    vec2 from_middle = fract(plot) - 0.5;
    from_middle.y += 0.025 * floor(sin(u_seconds * 0.8 + floe.w * 9.0) * 1.5 + 0.5);
    vec2 away = abs(from_middle);
    float size = 0.13 + 0.31 * floe.y;
    float outside = max(max(away.x, away.y), (away.x + away.y) * (0.62 + 0.2 * floe.z)) - size;
    // They gather in drifts, and thin out toward the open sea.
    float drift = noise(floor(plot) / 5.0).w * 2.2 - 0.1 - depth_m / 55.0;
    if (floe.x >= u_floes * max(drift, 0.08) || outside > 0.05 - max(0.0, 2.5 - depth_m) * 0.2) return water;
    if (outside > 0.0) return vec4(mix(water.rgb, u_cliff_shade, 0.45), water.a);
    bool is_side = from_middle.y < 0.0 && outside > -0.07 && away.y > away.x * 0.6;
    float tone = is_side ? 0.3 : spot.ragged.x + spot.fine.z > 0.25 ? 0.7 : 0.85;
    return vec4(mix(u_cliff_shade, u_cliff_light, tone), 0.0);
}

// Crests rise, break white and sink again, each in a plot of its own.
vec4 with_white_caps(vec4 water, vec2 pixel, float lace) {
    vec2 plot = WHITE_CAP_PLOT_M * pixels_per_metre();
    pixel.x += floor(pixel.y / plot.y) * plot.x * 0.37;
    vec4 cap = white_noise(floor(pixel / plot) + 31.0);
    float age = fract(u_seconds * 0.27 + cap.w * 5.0);
    vec2 from_cap = floor(mod(pixel, plot)) - floor(plot * (vec2(0.3, 0.4) + cap.xy * 0.3));
    float half_width = plot.x * 0.27 * sin(age * 3.1416) * (0.5 + 0.5 * cap.x);
    float fall = abs(from_cap.x) / max(half_width, 0.1);
    float under_crest = -from_cap.y - floor(fall * fall * 2.5 + age * 4.0 - 2.0);
    if (cap.z >= u_roughness || fall > 1.0 || under_crest < 0.0) return water;
    if (under_crest < 1.0 + step(fall, 0.5)) return moonlit(water, age < 0.7 ? 0.8 : 0.4);
    return under_crest < plot.y * 0.3 * age * (1.0 - fall) && lace > 0.5 ? moonlit(water, 0.3) : water;
}

vec4 sea_at(Spot spot) {
    CliffHit hit = cliff_over(spot);
    // The surf heaves, and climbs the rock as it does.
    float surge = 0.5 + 0.5 * sin(u_seconds * 1.1 + spot.broad.x * 9.0);
    vec4 lace = noise(spot.pixel / vec2(3.5, 2.0) + vec2(0.0, u_seconds * 0.6));
    if (hit.is_face) {
        float splash_m = (0.3 + 1.3 * u_roughness) * surge * noise(spot.world / vec2(0.9, 9.0)).z;
        bool splashed = u_cliff_m * spot.place.relief - hit.below_m < splash_m && hit.down > 0.5;
        return splashed ? SPUME : cliff_face(hit, spot.pixel);
    }
    float surf_m = (1.0 + 2.0 * spot.cliff + 4.0 * u_roughness) * (0.6 + 0.4 * surge);
    float foam = 1.0 - hit.from_foot / surf_m + spot.fine.x * 0.8;
    if (hit.from_foot < lace.x * (0.6 + 1.4 * surge)) return SPUME;
    vec4 water = sea(hit.from_foot, spot.pixel, spot.fine);
    // Spent foam drifts off in a net of threads.
    float thread = abs(noise(spot.world / 1.5 + vec2(0.0, surge * 0.5)).y - 0.5) + lace.y * 0.06;
    if (thread < foam * 0.22) return moonlit(water, thread < foam * 0.22 - 0.06 ? 0.85 : 0.35);
    return with_floes(with_white_caps(water, spot.pixel, lace.z), hit.from_foot, spot);
}
#else
vec4 sea_at(Spot spot) {
    return sea(-spot.from_tide, spot.pixel, spot.fine);
}
#endif

void main() {
    vec2 canvas_point = fragment_point();
    if (above_horizon(canvas_point) > 0.0) discard;
    Spot spot = spot_at(canvas_point);
    f_geometry = spot.geometry;
    if (spot.inland < u_beach_m) f_albedo = sea_at(spot);
    else f_albedo = fresh_water(-spot.from_water, spot.place.current, spot.world, spot.pixel);
}
