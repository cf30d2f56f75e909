// Writes an opaque sprite into the G-buffer.

#pragma relay(u_rim, u_seconds)

#include "projection"
#include "fragment_point"
#include "sprite_surface"

layout(location = 0) out vec4 f_albedo;
layout(location = 1) out ivec2 f_geometry;

void main() {
    vec4 texel = swayed_texel();
    if (index_of(texel) == 0) discard;
    f_albedo = albedo(texel);
    f_geometry = packed_geometry(geometry_of(texel));
}
