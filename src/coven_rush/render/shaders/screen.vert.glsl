// One triangle that covers the target.

#include "quad"
#include "position"

out vec2 v_uv;

void main() {
    v_uv = quad_corner() * 2.0;
    set_position(vec4(v_uv * 2.0 - 1.0, 0.0, 1.0));
}
