// Copies the dry land from its cache into the G-buffer. With no water in view it is ALL_CACHED.

#pragma relay(u_size, u_camera)

#include "projection"
#include "fragment_point"
#include "geometry"
#include "land_cache"

uniform sampler2D u_land_cache;

layout(location = 0) out vec4 f_albedo;
layout(location = 1) out ivec2 f_geometry;

void main() {
    vec2 canvas_point = fragment_point();
    vec2 uv = (canvas_point + u_camera) / (land_cache_tiles() * TILE_PX);
    f_albedo = textureLod(u_land_cache, fract(uv), 0.0);
#ifndef ALL_CACHED
    if (f_albedo == NOT_CACHED) discard;
#endif
    f_geometry = packed_geometry(floor_geometry(canvas_point.y));
}
