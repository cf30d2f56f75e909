// How a pool of light fades, and where it lies on the light map.

float falloff(float distance_in_reaches) {
    float left = max(0.0, 1.0 - distance_in_reaches);
    return left * left;
}

vec2 light_map_uv(vec2 world) {
    return (world - u_light_map_bounds.xy) / (u_light_map_bounds.zw - u_light_map_bounds.xy);
}
