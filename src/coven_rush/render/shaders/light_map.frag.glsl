// Adds one light's pool to the light map.

#include "falloff"

in vec3 v_away;
flat in vec3 v_colour;

out vec4 f_colour;

void main() {
    f_colour = vec4(v_colour * falloff(length(v_away)), 1.0);
}
