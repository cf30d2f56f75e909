// Brine and lava into the G-buffer. Fresh water and the sea are left for the water's pass.

#pragma relay(u_camera, u_scale, u_zoom, u_bend, u_arch, u_horizon, u_seconds)
#pragma relay(u_ground_grid, u_ground_ranges, u_beach_m)

#include "ground_spot"
#include "plates"

layout(location = 0) out vec4 f_albedo;
layout(location = 1) out ivec2 f_geometry;

const float FAR_BANK_M = 1.3;

const vec3 BRINE_DEEP = vec3(0.03, 0.24, 0.4);
const vec3 BRINE_SHALLOW = vec3(0.14, 0.56, 0.58);
const vec3 SEA_SPARKLE = vec3(0.5, 0.95, 0.9);
const float RIPPLE_M = 2.2;

// Lava is never red, which is the colour of danger.
const vec3 CRUST = vec3(0.17, 0.1, 0.09);
const vec4 SCORCHED = vec4(0.42, 0.22, 0.07, 0.55);
const vec4 MOLTEN = vec4(0.9, 0.5, 0.1, 0.72);
const vec4 WHITE_HOT = vec4(1.0, 0.8, 0.28, 0.9);
const float FOLD_M = 4.5;
const vec2 CRAWL_MPS = vec2(0.25, -0.35);

// Clear to the bottom, under a wavering net of moonlight.
vec4 brine(float depth_m, Spot spot) {
    vec2 waver = sin(u_seconds * 0.9 + spot.world.yx * 1.1) * 0.3;
    Plate plate = plate_at(spot.world + spot.fine.xy * 0.9 + waver, RIPPLE_M);
    float shallowness = depth_m < 1.0 ? 1.0 : depth_m < 2.4 ? 0.6 : 0.25;
    vec3 colour = mix(BRINE_DEEP, BRINE_SHALLOW, shallowness);
    float ripple = depth_m < 0.25 ? 0.5 : plate.to_crack < 0.1 ? 0.22 * shallowness + 0.06 : 0.0;
    vec4 mote = white_noise(spot.pixel);
    if (mote.x > 0.99 && sin(u_seconds * 1.5 + mote.y * 40.0) > 0.4) return vec4(SEA_SPARKLE, 0.8);
    return vec4(mix(colour, SEA_SPARKLE, ripple), 0.5);
}

// Its seams wind in long folds, which tells it from the star of cracks round a vent.
vec4 lava(float depth_m, Spot spot) {
    vec2 carried = spot.world - u_seconds * CRAWL_MPS;
    vec4 swirl = noise(carried / vec2(7.0, 5.0)), lumps = noise(carried / vec2(1.5, 1.1));
    float folds = carried.y / FOLD_M + swirl.x * 3.0 + lumps.x * 0.4;
    float from_seam = abs(fract(folds) - 0.5);
    float seam = min(depth_m * 0.03, 0.09) + (swirl.y - 0.35) * 0.34;
    if (from_seam < seam * 0.4) return WHITE_HOT;
    if (from_seam < seam || depth_m < 0.1 + swirl.z * 0.5) return MOLTEN;
    if (from_seam < seam + 0.1 || depth_m < 0.9 || abs(lumps.y - 0.5) < 0.03) return SCORCHED;
    return vec4(CRUST * (lumps.z > 0.6 ? 1.3 : 0.85), 0.42);
}

void main() {
    vec2 canvas_point = fragment_point();
    Spot spot = spot_at(canvas_point);
    int fill = spot.place.fill;
    if (above_horizon(canvas_point) > 0.0 || spot.inland < u_beach_m || fill == FRESH_WATER) discard;
    f_geometry = spot.geometry;

    float depth_m = -spot.from_water;
    f_albedo = fill == BRINE ? brine(depth_m, spot) : lava(depth_m, spot);

    // The far bank's face hides a little of the pool, which sinks it into the ground.
    vec2 north = spot.world + vec2(0.0, FAR_BANK_M);
    if (sample_map(north).from_water + shore_wobble(north) > 0.0) {
        f_albedo = fill == LAVA ? mix(SCORCHED, MOLTEN, spot.ragged.y > 0.1 ? 0.45 : 0.15) : f_albedo * 0.55;
    }
}
