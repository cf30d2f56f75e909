// Places a light that is not shaded per pixel on the light map, which covers the ground in view.

#include "falloff"
#include "quad"

in vec3 in_place;
in float in_reach;
in vec3 in_colour;

out vec3 v_away;
flat out vec3 v_colour;

void main() {
    vec2 corner = quad_corner() * 2.0 - 1.0;
    v_away = vec3(corner, in_place.z / in_reach);
    v_colour = in_colour;
    gl_Position = vec4(light_map_uv(in_place.xy + corner * in_reach) * 2.0 - 1.0, 0.0, 1.0);
}
