// All is grey and cold outside a sleeping legend's circle while the witch is in it, and outside her
// own in the breath before a drop.

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const vec3 GREY_TINT = vec3(0.72, 0.86, 1.1);

float outside_circle(vec2 place) {
    return smoothstep(0.0, 1.0, distance(place, u_stillness.xy) - u_stillness.z);
}

vec3 grey_outside_circle(vec3 colour, vec2 place) {
    return mix(colour, dot(colour, LUMA) * GREY_TINT, outside_circle(place) * u_stillness.w);
}
