// One triangle behind all else: any CACHED land, the rest of the land, its WATER, then the SKY.
// Each fills what those before it left, so the depth test spares a pixel the others' shaders.

#include "projection"
#include "quad"
#include "position"

const float WATER_BEHIND_PX = 0.1;
const float CACHED_IN_FRONT_PX = 0.1;

void main() {
    vec2 corner = quad_corner() * 4.0 - 1.0;
#if defined(SKY)
    float depth = 1.0;
    float lowest_horizon = bent(vec2(u_size.x / 2.0, u_horizon)).y;
    corner.y = max(corner.y, min(lowest_horizon / u_size.y * 2.0, 1.0));
#elif defined(WATER)
    float depth = depth_of(u_horizon + WATER_BEHIND_PX, 0.0);
#elif defined(CACHED)
    float depth = depth_of(u_horizon - CACHED_IN_FRONT_PX, 0.0);
#else
    float depth = depth_of(u_horizon, 0.0);
#endif
    set_position(vec4(corner, depth, 1.0));
}
