// What a sprite's vertices tell its fragments. PORT is `out` for the one and `in` for the other.

PORT vec2 v_texel;        // from the sprite's top left
flat PORT ivec4 v_box;    // its corner in the atlas, and its size
flat PORT ivec2 v_shelf;  // its page and palette row
flat PORT vec4 v_tint;    // with opacity
flat PORT vec4 v_manner;  // glow, flash, stance, and -1 if mirrored
flat PORT vec3 v_foot;    // its height in the picture, its unbent height, and its phase in the wind

const float SCENERY = 0.0;
const float FLAT = 1.0;
const float CHARACTER = 2.0;
const float FLOATING = 3.0;
