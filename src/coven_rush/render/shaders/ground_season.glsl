// The season on the ground. It never moves, so low quality keeps it in the land's cache.

#include "season"

const vec2 DRIFT_CELL_PX = vec2(7.0, 6.0);
const vec2 STRAY_CELL_PX = vec2(11.0, 9.0);
const vec3 UNDER_LITTER = vec3(0.7, 0.66, 0.74);
const vec2 CRACK_CELL_PX = vec2(34.0, 17.0);
const float CRACK_GLOW = 0.9;
const vec3 SCORCH = vec3(0.5, 0.34, 0.3);

// Paths are trodden, so less lies on them.
vec4 with_cover(vec4 floor_colour, float level, Spot spot, bool bare) {
    vec4 lumps = noise(spot.world / COVER_PATCH_M + 40.0);
    float depth = (COVER_GROUND - lumps.x) * 0.7;
    depth -= spot.fine.w * 0.2 + spot.ragged.w * 0.06 + (level - 0.5) * 0.1;
    depth -= float(bare) * 0.45 * COVER_GROUND * COVER_GROUND;
    if (depth < 0.0) return floor_colour;
    // The floor's own pattern shows faintly through, and broad drifts have a shaded side.
    float drift = floor(lumps.y * 3.0 + spot.fine.x * 0.8 + spot.ragged.x * 0.3) * 0.1;
    float tone = depth < 0.022 ? 0.12 : 0.2 + drift + level * 0.45;
    return vec4(on_ramp(COVER_RAMP, tone), COVER_GLOW);
}

// A leaf lies at a slant, and is pointed at both ends.
bool is_on_leaf(vec2 from_middle, float slant, float size) {
    vec2 along = vec2(from_middle.x, (from_middle.y - slant * from_middle.x) * 1.7);
    return abs(along.x) + abs(along.y) * 0.7 < size && abs(along.y) < size;
}

// One leaf at most to a cell, with its shadow under it. Columns are shifted so that no rows show.
vec4 with_litter(vec4 floor_colour, vec2 pixel, vec2 cell_px, float share) {
    pixel.y += floor(scatter(vec2(floor(pixel.x / cell_px.x), cell_px.x)) * 64.0);
    vec2 cell = floor(pixel / cell_px);
    vec4 chance = white_noise(cell);
    if (chance.x >= share) return floor_colour;

    float size = LITTER_LENGTH_PX / 2.0 * mix(0.75, 1.1, fract(chance.w * 8.0));
    vec2 margin = vec2(floor(size), 2.0);
    vec2 middle = margin + floor(chance.yz * (cell_px - 2.0 * margin)) + vec2(0.3, 0.2);
    vec2 from_middle = floor(pixel - cell * cell_px) - middle;
    float slant = fract(chance.w * 32.0) * 1.2 - 0.6;
    vec3 colour = chance.w < 0.4 ? LITTER_COLOURS[0] : chance.w < 0.75 ? LITTER_COLOURS[1] : LITTER_COLOURS[2];
    if (is_on_leaf(from_middle, slant, size)) return vec4(colour, LITTER_GLOW);
    bool shaded = is_on_leaf(from_middle + vec2(0.0, 1.0), slant, size);
    return shaded ? vec4(floor_colour.rgb * UNDER_LITTER, floor_colour.a) : floor_colour;
}

// Cracks follow the lines on which two fields of noise are equal, and taper to nothing.
vec4 with_cracks(vec4 floor_colour, Spot spot) {
    vec2 jagged = spot.pixel / CRACK_CELL_PX + spot.ragged.xy * 0.16;
    vec4 fields = noise(jagged + 70.0);
    float open = clamp((spot.broad.w + CRACKS_SHARE - 0.5) * 5.0, 0.0, 1.0);
    float away = abs(fields.x - fields.y);
    if (away < 0.022 * open) return vec4(CRACKS_COLOUR * mix(0.6, 1.0, open), CRACK_GLOW * open);
    return away < 0.08 * open ? vec4(floor_colour.rgb * SCORCH + CRACKS_COLOUR * 0.12, 0.15) : floor_colour;
}

// `bare` is for a path, a bank or a beach.
vec4 ground_in_season(vec4 floor_colour, Spot spot, bool bare) {
    if (floor_colour.a > UNSEASONED_GLOW) return floor_colour;
    float level = ramp_level(floor_colour.rgb);
    PICK_RAMP(ramp, GROUND_RAMPS, clamp(spot.patches.y * 1.6 + 0.5, 0.0, 0.99))
    float strength = GROUND_STRENGTH * (bare ? 0.7 : 1.0);
    floor_colour.rgb = mix(floor_colour.rgb, on_ramp(ramp, level), strength);
    if (COVER_GROUND > 0.0) floor_colour = with_cover(floor_colour, level, spot, bare);
    if (LITTER_SHARE > 0.0) {
        float share = LITTER_SHARE * (bare ? 0.35 : 1.0);
        float drift = smoothstep(-0.05, 0.25, spot.broad.z + spot.fine.z * 0.5);
        floor_colour = with_litter(floor_colour, spot.pixel, DRIFT_CELL_PX, share * drift);
        floor_colour = with_litter(floor_colour, spot.pixel, STRAY_CELL_PX, share * mix(0.45, 1.0, drift));
    }
    if (CRACKS_SHARE > 0.0 && !bare) floor_colour = with_cracks(floor_colour, spot);
    return floor_colour;
}
