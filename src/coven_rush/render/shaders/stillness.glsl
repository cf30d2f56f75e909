// While the witch is in a sleeping legend's circle, all that lies outside it is grey and cold.

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const vec3 GREY_TINT = vec3(0.72, 0.86, 1.1);

vec3 grey_outside_circle(vec3 colour, vec2 place) {
    float outside = smoothstep(0.0, 1.0, distance(place, u_stillness.xy) - u_stillness.z);
    return mix(colour, dot(colour, LUMA) * GREY_TINT, outside * u_stillness.w);
}
