// The floors into the G-buffer: which floor, and how worn, comes from the ground map.

#include "projection"
#include "atlas"
#include "noise"

uniform sampler2D u_ground;
uniform vec3 u_ground_grid;  // west, south and the size of a cell, in metres
uniform sampler2D u_floor_tiles;
uniform ivec2 u_shore_floors;  // sand and sea
uniform vec2 u_shore;          // the beach's width and the map's range, in metres
uniform float u_zoom;

layout(location = 0) out vec4 f_paint;
layout(location = 1) out vec4 f_form;

const int LUSH = 0;
const int PLAIN = 1;
const int WORN = 2;
const float BORDER_BLEND_M = 16.0;
const vec2 FACING_UP = vec2(0.0, 0.5);
const vec3 FOAM = vec3(0.75, 0.9, 1.0);

vec4 floor_paint(int kind, int growth, vec2 pixel) {
    Entry tile = entry_of(int(texelFetch(u_floor_tiles, ivec2(growth, kind), 0).r));
    vec2 at = tile.corner + mod(pixel * vec2(1.0, -1.0), max(tile.size, 1.0));
    return paint_of(texelFetch(u_atlas, ivec3(at, tile.page), 0), tile.palette);
}

void main() {
    vec2 picture = gl_FragCoord.xy - u_size / 2.0;
    if (above_horizon(picture) > 0.0) discard;
    vec2 unbent = unbend(picture);
    vec2 world = world_of(unbent);
    vec2 pixel = floor((unbent + u_camera) / u_zoom) + 0.5;

    vec4 broad = noise(world / 13.0) - 0.5;
    vec4 fine = noise(world / 3.1) - 0.5;
    vec4 ragged = noise(pixel / vec2(3.0, 2.0)) - 0.5;
    vec4 patches = broad * 0.62 + fine * 0.26 + ragged * 0.12;

    ivec2 cells = textureSize(u_ground, 0);
    vec2 cell = (world - u_ground_grid.xy) / u_ground_grid.z;
    vec2 astray = cell + patches.xy * BORDER_BLEND_M / u_ground_grid.z;
    int kind = int(texelFetch(u_ground, clamp(ivec2(astray), ivec2(0), cells - 1), 0).r * 255.0 + 0.5);
    vec4 here = texture(u_ground, cell / vec2(cells));

    float wear = here.g + patches.z * 0.9;
    int growth = wear < 0.25 ? LUSH : wear < 0.62 ? PLAIN : WORN;

    float inland = (here.b * 2.0 - 1.0) * u_shore.y + patches.w * 7.0;
    float tide = inland + sin(u_seconds * 0.7 + broad.x * 4.0) * 1.2;
    if (inland < u_shore.x) {
        kind = tide < 0.0 ? u_shore_floors.y : u_shore_floors.x;
        growth = tide < -18.0 || inland > u_shore.x * 0.8 ? LUSH : abs(tide) < 5.0 ? WORN : PLAIN;
    }

    f_paint = floor_paint(kind, growth, pixel);
    if (tide < 0.0 && tide > -0.7) f_paint = vec4(FOAM, 0.2);
    f_form = vec4(FACING_UP, unbent.y, 0.0);
    gl_FragDepth = depth_of(u_horizon, 0.0) / 2.0 + 0.5;
}
