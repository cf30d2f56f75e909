// Sways each region of a sprite as a whole, by up to two pixels, in gusts that cross the woods.
// A texel's last byte is 0 if it stays still, or else four times its region plus its give, which is
// how easily it bends.

const int MOST_SWAY_PX = 2;
// The pixels that a full gust would push each give: stiff, springy, supple and loose.
const vec4 GIVE_PX = vec4(1.45, 1.99, 2.5, 2.99);

int sway_px(vec4 texel, float gust) {
    int sway = int(texel.a * 255.0 + 0.5);
    if (sway == 0) return 0;
    float phase = float(sway / 4) * 2.4 + v_foot.z * 40.0;
    float flutter = 0.5 + 0.5 * sin(u_seconds * (1.5 + 0.3 * float(sway % 4)) + phase);
    return int(GIVE_PX[sway % 4] * (0.58 * gust + 0.42 * flutter));
}

// Mirrored sprites lean the same way as the rest.
vec4 texel_upwind(int pixels) {
    ivec2 at = ivec2(v_texel) - ivec2(pixels * int(v_params.w), 0);
    return at.x < 0 || at.x >= v_box.z ? vec4(0.0) : texel_at(at);
}

vec4 swayed_texel() {
    vec4 here = texel_at(ivec2(v_texel));
#ifdef LOW_QUALITY
    return here;
#endif
    vec4 upwind[MOST_SWAY_PX + 1] = vec4[](here, texel_upwind(1), texel_upwind(2));
    if (here.a + upwind[1].a + upwind[2].a == 0.0) return here;

    float front = u_seconds * 0.8 - v_foot.z;
    float gust = smoothstep(-0.6, 1.1, sin(front) + 0.4 * sin(front * 0.37));
    // Where a region has left, what lay upwind of it closes the gap: leaves, bark or sky.
    int left_by = sway_px(here, gust);
    vec4 seen = left_by == 0 ? here : left_by == 1 ? upwind[1] : upwind[2];
    float nearest = left_by == 0 ? here.a : 0.0;
    for (int pixels = 1; pixels <= MOST_SWAY_PX; pixels++) {
        if (upwind[pixels].a > nearest && sway_px(upwind[pixels], gust) == pixels) {
            seen = upwind[pixels];
            nearest = seen.a;
        }
    }
    return seen;
}
