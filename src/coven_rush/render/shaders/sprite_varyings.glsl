// What the sprite vertex shader passes on. IN_OUT is `out` there, and `in` in fragment shaders.

IN_OUT vec2 v_texel;           // from the sprite's top left
flat IN_OUT ivec4 v_box;       // its corner in the atlas, and its size
flat IN_OUT ivec2 v_page_row;  // its page and palette row
flat IN_OUT vec4 v_tint;       // with opacity
flat IN_OUT vec4 v_params;     // glow, flash, stance, and -1 if mirrored
flat IN_OUT vec4 v_foot;       // the canvas y of its foot, bent and unbent; its wind phase and gust
#ifdef WEATHER
flat IN_OUT float v_is_tall;
#endif

const float SCENERY = 0.0;
const float FLAT = 1.0;
const float CHARACTER = 2.0;
const float FLOATING = 3.0;
