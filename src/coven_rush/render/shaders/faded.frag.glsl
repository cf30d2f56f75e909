// A see-through sprite, lit just as it would be in the G-buffer.

#include "projection"
#include "noise"
#include "sprite_surface"
#include "lighting"

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

void main() {
    vec4 texel = swayed_texel();
    if (index_of(texel) == 0) discard;
    vec4 surface = albedo(texel);
    f_colour = vec4(lit(surface, geometry(texel), 0.0), v_tint.a);
    f_emission = vec4(emission(surface), v_tint.a);
}
