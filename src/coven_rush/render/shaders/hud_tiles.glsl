// The HUD is mostly empty, so only those squares of it that a sprite touches are upscaled.

const float HUD_TILE_PX = 16.0;  // as in render/framebuffers.py

vec2 hud_tiles() {
    return ceil(u_size / HUD_TILE_PX);
}
