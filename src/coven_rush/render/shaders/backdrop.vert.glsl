// Behind all else: any CACHED land, the rest of the land, its POOLS, ICE and WATER, then the SKY.
// Each fills what those before it left, so the depth test spares a pixel the others' shaders.
// They are drawn in strips that end at the horizon, for the same reason.
// WILD_WATER stands in for WATER where the sea has cliffs, white caps or floes.

#include "projection"
#include "quad"
#include "position"

const float STRIPS = 4.0;  // as in render/scene_passes.py
const float POOLS_BEHIND_PX = 0.025;
const float ICE_BEHIND_PX = 0.05;
const float WATER_BEHIND_PX = 0.1;
const float CACHED_IN_FRONT_PX = 0.1;

void main() {
    vec2 corner = grid_corner(), half_size = u_size / 2.0;
    float strip_px = u_size.x / STRIPS;
    float x = (float(grid_cell()) + corner.x) * strip_px - half_size.x;
    float horizon = bent(vec2(x, u_horizon)).y;
    // The horizon arches over a strip's straight edge.
    float overlap = 1.0 + abs(u_arch) * strip_px * strip_px / 4.0;
#ifdef SKY
    float y = mix(horizon - overlap, max(horizon, half_size.y), corner.y);
#else
    float y = mix(min(horizon, -half_size.y), horizon + overlap, corner.y);
#endif

#if defined(SKY)
    float depth = 1.0;
#elif defined(POOLS)
    float depth = depth_of(u_horizon + POOLS_BEHIND_PX, 0.0);
#elif defined(ICE)
    float depth = depth_of(u_horizon + ICE_BEHIND_PX, 0.0);
#elif defined(WATER) || defined(WILD_WATER)
    float depth = depth_of(u_horizon + WATER_BEHIND_PX, 0.0);
#elif defined(CACHED)
    float depth = depth_of(u_horizon - CACHED_IN_FRONT_PX, 0.0);
#else
    float depth = depth_of(u_horizon, 0.0);
#endif
    set_position(clip_of(vec2(x, y), depth));
}
