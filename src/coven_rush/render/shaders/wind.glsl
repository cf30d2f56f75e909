// The wind moves each region whole, by a pixel, in gusts that cross the woods.
bool is_blown(vec4 texel) {
    if (texel.a == 0.0) return false;
    float gust = sin(u_seconds * 0.9 - v_foot.z) * 0.5;
    return sin(u_seconds * 1.7 + texel.a * 917.0 + v_foot.z * 40.0) + gust > 0.45;
}

vec4 swayed_texel() {
    ivec2 at = ivec2(v_texel);
    vec4 here = texel_at(at);
    vec4 upwind = texel_at(at - ivec2(1, 0));
    // Where a region has left, its neighbour's edge closes the gap.
    return is_blown(upwind) || is_blown(here) ? upwind : here;
}
