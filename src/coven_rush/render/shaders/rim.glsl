// The colour and glow of a character's outline, where it faces the moon.

const float RIM_GLOW = 0.4;

vec4 moonlit_rim() {
    return vec4(u_rim, RIM_GLOW);
}
