// A sprite that takes no light: a letter, a sigil, or anything on the HUD.

#pragma relay(u_camera, u_scale, u_horizon, u_rim, u_stillness)

#include "projection"
#include "fragment_point"
#include "sprite_surface"
#include "stillness"

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

void main() {
    vec4 texel = texel_at(ivec2(v_texel));
    if (index_of(texel) == 0) discard;
    vec4 surface = albedo(texel);
#ifndef HUD
    if (v_foot.y > u_horizon) discard;
    vec2 place = world_of(vec2(fragment_point().x, v_foot.y));
    surface.rgb = grey_outside_circle(surface.rgb, place);
#endif
    f_colour = vec4(surface.rgb, v_tint.a);
    f_emission = vec4(surface.rgb * surface.a, v_tint.a);
}
