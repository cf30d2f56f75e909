// Covers the viewport with the SCENE, which shifts by the camera's sub-pixel offset, or with two
// triangles for each tile of the HUD, which does not.

#include "quad"
#include "hud_tiles"

uniform sampler2D u_hud_coverage;

out vec2 v_uv;

void main() {
#ifdef SCENE
    vec2 screen_point = quad_corner() * 2.0 * u_viewport_size;
    v_uv = (screen_point + u_scene_shift) / u_pixel / u_size;
#else
    int columns = int(hud_tiles().x);
    ivec2 tile = ivec2(grid_cell() % columns, grid_cell() / columns);
    // An empty tile is skipped by giving it no size.
    vec2 corner = grid_corner() * texelFetch(u_hud_coverage, tile, 0).r;
    vec2 hud_point = (vec2(tile) + corner) * HUD_TILE_PX;
    vec2 screen_point = hud_point * u_hud_pixel - u_hud_shift;
    v_uv = hud_point / u_size;
#endif
    gl_Position = vec4(screen_point / u_viewport_size * 2.0 - 1.0, 0.0, 1.0);
}
