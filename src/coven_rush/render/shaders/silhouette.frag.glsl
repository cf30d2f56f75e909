// A sprite's shape alone: its shadow, or the depth of a tree that is seen through.

#pragma relay(u_seconds)

#include "projection"
#include "fragment_point"
#include "sprite_surface"

out vec4 f_shadow;

void main() {
    if (index_of(swayed_texel()) == 0) discard;
    f_shadow = vec4(1.0);
}
