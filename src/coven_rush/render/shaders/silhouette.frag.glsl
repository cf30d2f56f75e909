// A sprite's shape alone: its shadow, or the depth of a tree that is seen through.

#include "projection"
#include "sprite_surface"

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

void main() {
    if (index_of(swayed_texel()) == 0) discard;
#ifdef SHADOW
    f_colour = vec4(1.0);
#else
    f_colour = vec4(0.0);
#endif
    f_emission = vec4(0.0);
}
