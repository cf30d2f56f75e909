// Writes an opaque sprite into the G-buffer.

#include "projection"
#include "sprite_surface"

layout(location = 0) out vec4 f_albedo;
layout(location = 1) out vec4 f_geometry;

void main() {
    vec4 texel = swayed_texel();
    if (index_of(texel) == 0) discard;
    f_albedo = albedo(texel);
    f_geometry = geometry(texel);
}
