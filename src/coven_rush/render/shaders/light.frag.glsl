// Lights every pixel of the G-buffer.

#pragma relay(u_camera, u_scale, u_canvas_size, u_light_map_bounds, u_lights_out_m, u_stillness)
#pragma relay(u_shade, u_moonlight, u_fill, u_night_sight, u_moon_across, u_mist, u_haze, u_fog)
#pragma relay(u_dimming)

#include "projection"
#include "fragment_point"
#include "geometry"
#include "noise"
#include "lighting"

uniform sampler2D u_albedo;
uniform isampler2D u_geometry;
uniform sampler2D u_shadows;

in vec2 v_uv;

layout(location = 0) out vec4 f_colour;
layout(location = 1) out vec4 f_emission;

const float SHADOW_ON_GLOW = 0.6;

void main() {
    Geometry geometry = unpacked_geometry(textureLod(u_geometry, v_uv, 0.0).xy);
    vec4 surface = textureLod(u_albedo, v_uv, 0.0);
    float shadow = geometry.row == 0 ? textureLod(u_shadows, v_uv, 0.0).r : 0.0;
    // Even a floor that glows takes a shadow, or dancers would be lost on it.
    surface.rgb *= 1.0 - SHADOW_ON_GLOW * shadow * smoothstep(0.6, 1.0, surface.a);
    f_colour = vec4(lit(surface, geometry, shadow), 1.0);
    f_emission = vec4(emission(surface), 1.0);
}
