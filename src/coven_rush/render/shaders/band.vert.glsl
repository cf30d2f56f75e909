// Covers the SHARP band across the middle of the canvas, or the BLURRED ones above and below it.

#include "quad"
#include "position"

out vec2 v_uv;

// Nearer the middle than this, the tilt-shift is too slight to see.
const float SHARP_FRACTION = 0.66;

void main() {
    vec2 corner = grid_corner() * 2.0 - 1.0;
    float edge = floor(u_canvas_size.y / 2.0 * SHARP_FRACTION) / (u_size.y / 2.0);
#ifdef SHARP
    corner.y *= edge;
#else
    corner.y = mix(edge, 1.0, grid_corner().y) * (grid_cell() == 0 ? 1.0 : -1.0);
#endif
    v_uv = corner * 0.5 + 0.5;
    set_position(vec4(corner, 0.0, 1.0));
}
