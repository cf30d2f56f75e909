// A sprite into the G-buffer.

#include "projection"
#include "sprite_surface"

layout(location = 0) out vec4 f_paint;
layout(location = 1) out vec4 f_form;

void main() {
    vec4 texel = swayed_texel();
    if (index_of(texel) == 0) discard;
    f_paint = paint(texel);
    f_form = form(texel);
}
