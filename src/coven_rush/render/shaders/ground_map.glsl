// Reads the GroundMap of gfx/ground_map.py.

uniform sampler2D u_ground;
uniform sampler2D u_ground_detail;

const int FRESH_WATER = 0;
const int BRINE = 1;
const int LAVA = 2;
const float CURRENT_LEVELS = 64.0;

struct MapSample {
    float wear;
    float inland;
    float from_water;
    float from_path;
    int fill;
    float current;
    float relief;
};

vec2 map_uv(vec2 world) {
    return (world - u_ground_grid.xy) / u_ground_grid.z / vec2(textureSize(u_ground, 0));
}

MapSample sample_map(vec2 world) {
    vec4 cell = textureLod(u_ground, map_uv(world), 0.0);
    vec4 detail = textureLod(u_ground_detail, map_uv(world), 0.0);
    vec2 metres = (detail.rg * 2.0 - 1.0) * u_ground_ranges.y;
    float inland = (cell.b * 2.0 - 1.0) * u_ground_ranges.x;
    float fill = floor((detail.b * 255.0 + 0.5) / CURRENT_LEVELS);
    float current = (detail.b * 255.0 - fill * CURRENT_LEVELS) / (CURRENT_LEVELS - 1.0);
    return MapSample(cell.g, inland, metres.x, metres.y, int(fill), current, detail.a);
}

// The floor at a place, and the floor of the paths there.
ivec2 floors_at(vec2 world) {
    ivec2 cells = textureSize(u_ground, 0);
    ivec2 cell = clamp(ivec2(map_uv(world) * vec2(cells)), ivec2(0), cells - 1);
    return ivec2(texelFetch(u_ground, cell, 0).ra * 255.0 + 0.5);
}
