// Dry ground into the G-buffer, or into its CACHE: floors, ledges, footpaths and shores.

#pragma relay(u_camera, u_scale, u_zoom, u_bend, u_arch, u_horizon, u_seconds)
#pragma relay(u_ground_grid, u_ground_ranges, u_beach_m, u_sand_floor, u_bank_floor, u_cliff_floor)

#include "ground_spot"
#include "atlas"
#include "land_cache"
#ifdef WEATHER
#include "ground_season"
#endif

uniform sampler2D u_floor_tiles;

layout(location = 0) out vec4 f_albedo;
#ifndef CACHE
layout(location = 1) out ivec2 f_geometry;
#endif

const int LUSH = 0;
const int PLAIN = 1;
const int WORN = 2;
const int SEASON_SHARE = 3;  // the column of the floors' table that follows their growths
const float BORDER_BLEND_M = 20.0;
const float CLIFF_TOP_M = 2.6;
const float LIP_PX = 3.0;
const float LIP_GLOW = 0.6;
const float BANK_M = 1.9;
const float HIGHEST_LEDGE_M = 3.4;  // how much ground the tallest ledge's face hides
const float LEDGE_LEVELS = 4.0;
const vec3 VERGE_SHADE = vec3(0.68, 0.72, 0.82);
const vec3 LEDGE_SHADE = vec3(0.66, 0.58, 0.62);
const vec3 LIP_LIGHT = vec3(1.3, 1.26, 1.12);
const vec3 DAPPLE = vec3(0.1, 0.075, 0.03);

// Each ragged patch of ground shows a different part of the tile, so that no repeat lines up.
vec4 floor_albedo(int kind, int growth, vec2 pixel, float patch_number) {
    Entry tile = entry_of(int(texelFetch(u_floor_tiles, ivec2(growth, kind), 0).r));
    vec2 shifted = pixel * vec2(1.0, -1.0) + patch_number * vec2(47.0, 29.0);
    vec2 at = tile.corner + mod(shifted, max(tile.size, 1.0));
    return palette_colour(texelFetch(u_atlas, ivec3(at, tile.page), 0), tile.palette);
}

float level_at(vec2 world) {
    return floor((noise(world / vec2(34.0, 27.0)).w + noise(world / 4.0).x * 0.05) * LEDGE_LEVELS);
}

// Where the land steps up to the north we see the step's face, and its lip catches the moon.
vec3 with_ledges(vec3 colour, vec3 earth, vec2 world, vec2 pixel, float face_m) {
    float row_m = u_zoom / pixels_per_metre().y;
    float level = level_at(world);
    if (level_at(world + vec2(0.0, face_m)) > level) {
        bool cleft = noise(pixel / vec2(2.5, 9.0)).z > 0.62;
        bool overhung = level_at(world + vec2(0.0, face_m * 0.3)) > level;
        return earth * LEDGE_SHADE * (overhung ? 0.7 : cleft ? 0.8 : 1.1);
    }
    if (level_at(world - vec2(0.0, row_m * 1.5)) < level) return colour * LIP_LIGHT;
    return level_at(world + vec2(0.0, face_m * 1.45)) > level ? colour * VERGE_SHADE : colour;
}

void main() {
    vec2 canvas_point = fragment_point();
    Spot spot = spot_at(canvas_point);
    bool beach = spot.inland < u_beach_m;
#ifdef CACHE
    f_albedo = NOT_CACHED;
    if ((beach ? spot.inland - TIDE_M : spot.from_water) < 0.0) return;
#else
    bool wet = (beach ? spot.from_tide : spot.from_water) < 0.0;
    if (above_horizon(canvas_point) > 0.0 || wet) discard;
    f_geometry = spot.geometry;
#endif

    ivec2 floors = floors_at(spot.world + spot.patches.xy * BORDER_BLEND_M);
    float wear = spot.place.wear + spot.patches.z * 0.95;
    float from_path = spot.place.from_path + spot.fine.y * 1.3 + spot.ragged.y * 0.7;
    float from_bank = spot.from_water - BANK_M + spot.fine.z * 2.0 + spot.ragged.z * 0.7;
    // Only fresh water has a muddy bank.
    if (spot.place.fill != FRESH_WATER) from_bank = spot.from_water - 0.2;
    int kind = floors.x;
    int growth = wear < 0.25 ? LUSH : wear < 0.6 ? PLAIN : WORN;
    if (from_path < 0.0) {
        kind = floors.y;
        growth = from_path < -0.6 ? WORN : PLAIN;
    } else if (from_bank < 0.0 && spot.place.fill == FRESH_WATER) {
        kind = u_bank_floor;
        growth = spot.from_water < 0.55 ? LUSH : PLAIN;
    }
    float patch_number = kind == floors.x ? floor(spot.patches.w * 5.0) : 0.0;
    // Above a cliff the beach narrows to a strip of bare rock.
    beach = spot.inland < mix(u_beach_m, CLIFF_TOP_M * (1.0 + 5.0 * spot.patches.z), spot.cliff);
    if (beach) {
        kind = spot.cliff > 0.6 + spot.ragged.x ? u_cliff_floor : u_sand_floor;
        growth = spot.inland < 4.0 ? LUSH : spot.inland > u_beach_m * 0.7 ? WORN : PLAIN;
        patch_number = floor(spot.patches.y * 5.0);
    }
    f_albedo = floor_albedo(kind, growth, spot.pixel, patch_number);
#ifdef WEATHER
    vec4 in_season = ground_in_season(f_albedo, spot, beach || min(from_path, from_bank) < 0.0);
    f_albedo = mix(f_albedo, in_season, texelFetch(u_floor_tiles, ivec2(SEASON_SHARE, kind), 0).r);
#endif
    if (spot.cliff > 0.9 && spot.inland < (LIP_PX + 4.0 * spot.ragged.y) / u_scale) {
        f_albedo = vec4(mix(f_albedo.rgb, u_cliff_light, 0.75), LIP_GLOW);
    }
    if (beach) return;

    float from_bare = min(from_path, from_bank);
    if (from_bare < 0.0) {
        // The turf's edge stands a little proud of the bare earth.
        if (from_bare > -0.22) f_albedo.rgb *= VERGE_SHADE;
        return;
    }
    f_albedo.rgb *= 1.0 + DAPPLE * floor(spot.patches.x * 4.0 + 0.5);
#ifdef HIGH_QUALITY
    float face_m = HIGHEST_LEDGE_M * spot.place.relief * smoothstep(0.0, 4.0, from_bare);
    face_m *= smoothstep(-0.2, 0.05, spot.broad.y);
    if (face_m > 0.55) {
        vec3 earth = floor_albedo(kind, WORN, spot.pixel, patch_number).rgb;
        f_albedo.rgb = with_ledges(f_albedo.rgb, earth, spot.world, spot.pixel, face_m);
    }
#endif
}
