// The layout of the land's cache, as in render/land_cache.py.

const float TILE_PX = 32.0;
// Marks ground that is wet, or that the tide reaches. The land and water passes draw it.
const vec4 NOT_CACHED = vec4(0.0);

vec2 land_cache_tiles() {
    return ceil(u_size / TILE_PX) + 1.0;
}
