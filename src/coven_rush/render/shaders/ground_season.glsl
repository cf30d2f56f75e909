// The season on the ground. It never moves, so low quality keeps it in the land's cache.

#include "season"

const vec2 LITTER_CELL_PX = vec2(6.0, 4.0);
const vec3 UNDER_LITTER = vec3(0.7, 0.66, 0.74);
const float CRACK_CELL_M = 3.4;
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

// One leaf at most to a cell, lying at a slant with its shadow under it.
vec4 with_litter(vec4 floor_colour, Spot spot, bool bare) {
    float row = floor(spot.pixel.y / LITTER_CELL_PX.y);
    vec2 staggered = spot.pixel + vec2(row * 17.0, 0.0);
    vec2 cell = floor(staggered / LITTER_CELL_PX);
    vec4 chance = white_noise(cell);
    float drift = smoothstep(-0.2, 0.25, spot.broad.z + spot.fine.z * 0.4);
    if (chance.x > LITTER_SHARE * mix(0.12, 1.0, drift) * (bare ? 0.35 : 1.0)) return floor_colour;

    vec2 inside = floor(staggered - cell * LITTER_CELL_PX);
    float length_px = LITTER_LENGTH_PX - step(0.6, chance.y);
    float along = inside.x - floor(chance.z * (LITTER_CELL_PX.x - length_px + 0.99));
    if (along < 0.0 || along >= length_px) return floor_colour;
    float from_stalk = fract(chance.w * 8.0) < 0.5 ? along : length_px - 1.0 - along;
    float bottom = 1.0 + float(from_stalk > length_px - 1.5 && length_px > 2.0);
    float top = 2.0 - float(from_stalk < 0.5 && length_px > 1.0);
    if (inside.y == bottom - 1.0) return vec4(floor_colour.rgb * UNDER_LITTER, floor_colour.a);
    if (inside.y < bottom || inside.y > top) return floor_colour;
    vec3 colour = chance.w < 0.4 ? LITTER_COLOURS[0] : chance.w < 0.75 ? LITTER_COLOURS[1] : LITTER_COLOURS[2];
    return vec4(colour, LITTER_GLOW);
}

// Cracks follow the lines on which two fields of noise are equal, and taper to nothing.
vec4 with_cracks(vec4 floor_colour, Spot spot) {
    vec2 jagged = spot.world + spot.ragged.xy * 0.55;
    vec4 fields = noise(jagged / CRACK_CELL_M + 70.0);
    float open = clamp((spot.broad.w + CRACKS_SHARE - 0.5) * 5.0, 0.0, 1.0);
    float away = abs(fields.x - fields.y) * pixels_per_metre().x / u_zoom;
    if (away < 0.2 * open) return vec4(CRACKS_COLOUR * mix(0.6, 1.0, open), CRACK_GLOW * open);
    return away < 0.75 * open ? vec4(floor_colour.rgb * SCORCH + CRACKS_COLOUR * 0.12, 0.15) : floor_colour;
}

// `bare` is for a path, a bank or a beach.
vec4 ground_in_season(vec4 floor_colour, Spot spot, bool bare) {
    if (floor_colour.a > UNSEASONED_GLOW) return floor_colour;
    float level = ramp_level(floor_colour.rgb);
    PICK_RAMP(ramp, GROUND_RAMPS, clamp(spot.patches.y * 1.6 + 0.5, 0.0, 0.99))
    float strength = GROUND_STRENGTH * (bare ? 0.7 : 1.0);
    floor_colour.rgb = mix(floor_colour.rgb, on_ramp(ramp, level), strength);
    if (COVER_GROUND > 0.0) floor_colour = with_cover(floor_colour, level, spot, bare);
    if (LITTER_SHARE > 0.0) floor_colour = with_litter(floor_colour, spot, bare);
    if (CRACKS_SHARE > 0.0 && !bare) floor_colour = with_cracks(floor_colour, spot);
    return floor_colour;
}
