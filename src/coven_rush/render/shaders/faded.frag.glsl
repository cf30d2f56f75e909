// A see-through sprite, lit just as it would be in the G-buffer.

#pragma relay(u_rim, u_seconds)
#pragma relay(u_camera, u_scale, u_canvas_size, u_light_map_bounds, u_lights_out_m, u_stillness)
#pragma relay(u_shade, u_moonlight, u_fill, u_night_sight, u_moon_across, u_mist, u_haze, u_fog)
#pragma relay(u_dimming)

#include "projection"
#include "fragment_point"
#include "noise"
#include "sprite_surface"
#include "lighting"

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

void main() {
    vec4 texel = swayed_texel();
    if (index_of(texel) == 0) discard;
    vec4 surface = albedo(texel);
    f_colour = vec4(lit(surface, geometry_of(texel), 0.0), v_tint.a);
    f_emission = vec4(emission(surface), v_tint.a);
}
