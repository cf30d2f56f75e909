// Finds a sprite in the atlas, and the colour of a texel in its palette row.

uniform sampler2DArray u_atlas;
uniform sampler2D u_entries;
uniform sampler2D u_palettes;

const int ENTRIES_PER_ROW = 128;
const int TONES = 4;

struct Entry {
    vec2 corner;
    vec2 size;
    vec2 origin;
    int page;
    int palette;
};

Entry entry_of(int sprite) {
    ivec2 at = ivec2(sprite % ENTRIES_PER_ROW * 2, sprite / ENTRIES_PER_ROW);
    vec4 box = texelFetch(u_entries, at, 0);
    vec4 rest = texelFetch(u_entries, at + ivec2(1, 0), 0);
    return Entry(box.xy, box.zw, rest.xy, int(rest.z), int(rest.w));
}

int index_of(vec4 texel) {
    return int(texel.r * 255.0 + 0.5);
}

vec2 normal_of(vec4 texel) {
    return (texel.gb * 255.0 - 128.0) / 127.0;
}

// A texel's red, green, blue and glow.
vec4 palette_colour(vec4 texel, int palette) {
    return texelFetch(u_palettes, ivec2(index_of(texel), palette), 0);
}
