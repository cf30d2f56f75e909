// Places one tile of the world in the land's cache, which wraps round.

#include "quad"
#include "land_cache"

in vec2 in_tile;

out vec2 v_canvas_point;

void main() {
    vec2 tiles = land_cache_tiles();
    // From the tile's middle, so that no rounding of the division can misplace it.
    vec2 slot = floor(mod(in_tile + 0.5, tiles));
    gl_Position = vec4((slot + quad_corner()) / tiles * 2.0 - 1.0, 0.0, 1.0);
    v_canvas_point = (in_tile + quad_corner()) * TILE_PX - u_camera;
    relay_uniforms();
}
