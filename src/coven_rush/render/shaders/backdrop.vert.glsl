// One triangle that covers the target, behind all else: the land, then its WATER, then the SKY.
// Each fills what those before it left, so the depth test spares a pixel the others' shaders.

#include "projection"
#include "quad"

const float WATER_BEHIND_PX = 0.1;

void main() {
#if defined(SKY)
    float depth = 1.0;
#elif defined(WATER)
    float depth = depth_of(u_horizon + WATER_BEHIND_PX, 0.0);
#else
    float depth = depth_of(u_horizon, 0.0);
#endif
    gl_Position = vec4(quad_corner() * 4.0 - 1.0, depth, 1.0);
}
