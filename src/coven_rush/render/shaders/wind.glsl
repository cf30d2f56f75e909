// Sways each region of a sprite as a whole, in gusts that cross the woods: by up to two pixels, or
// by one in low quality. A texel's last byte is 0 if it stays still, or else four times its region
// plus its give, which is how easily it bends.

// The pixels that a full gust would push each give: stiff, springy, supple and loose.
const vec4 GIVE_PX = vec4(1.45, 1.99, 2.5, 2.99);

// From 0 to 1 and back, as a sine goes.
float wave(float angle) {
#ifdef LOW_QUALITY
    const float TURNS_PER_RADIAN = 0.15915494;
    return smoothstep(0.0, 1.0, abs(fract(angle * TURNS_PER_RADIAN - 0.25) * 2.0 - 1.0));
#else
    return 0.5 + 0.5 * sin(angle);
#endif
}

int sway_px(vec4 texel) {
    int sway = int(texel.a * 255.0 + 0.5), region = sway >> 2, give = sway & 3;
    float phase = float(region) * 2.4 + v_foot.z * 40.0;
    float flutter = wave(u_seconds * (1.5 + 0.3 * float(give)) + phase);
    return sway == 0 ? 0 : int(GIVE_PX[give] * (0.58 * v_foot.w + 0.42 * flutter));
}

#if defined(LOW_QUALITY) && defined(SHADOW)

vec4 swayed_texel() {
    return texel_at(ivec2(v_texel));
}

#elif defined(LOW_QUALITY)

// A region that would be pushed two pixels springs back, or the woods would freeze in a full gust.
bool is_pushed(vec4 texel) {
    return sway_px(texel) == 1;
}

vec4 swayed_texel() {
    vec4 here = texel_at(ivec2(v_texel)), upwind = neighbour_texel();
    bool is_covered = upwind.a > here.a && is_pushed(upwind);
    return v_params.z != CHARACTER && (is_pushed(here) || is_covered) ? upwind : here;
}

#else

const int MOST_SWAY_PX = 2;

// Mirrored sprites lean the same way as the rest.
vec4 texel_upwind(int pixels) {
    ivec2 at = ivec2(v_texel) - ivec2(pixels * int(v_params.w), 0);
    return at.x < 0 || at.x >= v_box.z ? vec4(0.0) : texel_at(at);
}

vec4 swayed_texel() {
    vec4 here = texel_at(ivec2(v_texel));
    vec4 upwind[MOST_SWAY_PX + 1] = vec4[](here, texel_upwind(1), texel_upwind(2));
    if (here.a + upwind[1].a + upwind[2].a == 0.0) return here;

    // Where a region has left, what lay upwind of it closes the gap: leaves, bark or sky.
    int left_by = sway_px(here);
    vec4 seen = left_by == 0 ? here : left_by == 1 ? upwind[1] : upwind[2];
    float nearest = left_by == 0 ? here.a : 0.0;
    for (int pixels = 1; pixels <= MOST_SWAY_PX; pixels++) {
        if (upwind[pixels].a > nearest && sway_px(upwind[pixels]) == pixels) {
            seen = upwind[pixels];
            nearest = seen.a;
        }
    }
    return seen;
}

#endif
