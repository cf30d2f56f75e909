// Samples the ground that this fragment shows, for both the land and the water shader.

#include "projection"
#include "fragment_point"
#include "geometry"
#include "noise"
#include "ground_map"

// render/dry_ground.py knows how far the tide and the noise can move a shore.
const float TIDE_M = 1.3;

#pragma relay(u_cliff_m)

struct Spot {
    vec2 world;
    vec2 pixel;
    ivec2 geometry;
    MapSample place;
    vec4 broad;  // lumps of noise about 0, at three sizes and mixed
    vec4 fine;
    vec4 ragged;
    vec4 patches;
    float cliff;  // by the sea: from 0 on a beach to 1 at a cliff
    float inland;
    float from_tide;
    float from_water;
};

float shore_wobble(vec2 world) {
    return (noise(world / 5.5).y - 0.5) * 2.0 + (noise(world / 1.4).z - 0.5) * 0.45;
}

// The same all the way down a face, so it has none of the noise that goes by the pixel.
float cliff_wobble(vec4 broad, vec4 fine) {
    return broad.w * 3.6 + fine.w * 2.4;
}

Spot spot_at(vec2 canvas_point) {
    vec2 unbent = unbend(canvas_point);
    Spot spot;
    spot.world = world_of(unbent);
    spot.pixel = floor((unbent + u_camera) / u_zoom) + 0.5;
    spot.geometry = packed_geometry(floor_geometry(unbent.y));
    spot.place = sample_map(spot.world);
    spot.broad = noise(spot.world / 11.0) - 0.5;
    spot.fine = noise(spot.world / 2.7) - 0.5;
    spot.ragged = noise(spot.pixel / vec2(3.0, 2.5)) - 0.5;
    spot.patches = spot.broad * 0.62 + spot.fine * 0.27 + spot.ragged * 0.11;
    spot.cliff = u_cliff_m > 0.0 ? smoothstep(0.05, 0.3, spot.place.relief) : 0.0;
    float wobble = mix(spot.patches.w * 5.0, cliff_wobble(spot.broad, spot.fine), spot.cliff);
    spot.inland = spot.place.inland + wobble;
    float tide = sin(u_seconds * 0.7 + spot.broad.x * 3.0) * (1.0 - spot.cliff);
    spot.from_tide = spot.inland + tide * TIDE_M;
    spot.from_water = spot.place.from_water + shore_wobble(spot.world);
    return spot;
}
