// The offset of a point's shadow, for each pixel of the point's height.

const vec2 SHADOW_OFFSET = vec2(0.42, -0.34);
// Shorter, so that it stays under whoever casts it.
const vec2 CHARACTER_SHADOW_OFFSET = SHADOW_OFFSET * vec2(0.4, 0.8);
