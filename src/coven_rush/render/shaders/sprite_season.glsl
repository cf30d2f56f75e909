// The season on scenery. Characters, and whatever floats or glows, keep their own colours.

#include "season"

const vec2 CLUMP_PX = vec2(3.0, 2.0);
const float STRAY_CLUMPS = 0.22;  // how far a part of a crown may stray toward another ramp
const float OUTLINE_SHADE = 0.55;

// In a tree, all that sways is leaves. Lower down it may be a flower, which keeps its colour.
bool is_leaf(vec3 colour, vec4 texel) {
    bool green = colour.g > colour.r * 1.04 && colour.g > colour.b * 0.95;
    bool sways = texel.a > 0.0;
    return (green && colour.g > colour.b * 1.12) || (sways && (green || v_is_tall > 0.0));
}

// It lies on whatever faces up, with a ragged lower edge.
vec4 with_cover(vec4 colour, vec4 texel, int tone, float share) {
    vec2 pixel = floor(v_texel);
    float ragged = scatter(floor((pixel + vec2(floor(pixel.y / 2.0), 0.0)) / CLUMP_PX));
    float exposure = normal_of(texel).y + float(tone - 2) * 0.14 + (ragged - 0.5) * 0.16;
    float depth = exposure - mix(0.85, -0.1, share);
    if (share == 0.0 || depth < 0.0) return colour;
    float level = tone == 0 ? 0.0 : depth < 0.07 ? 0.3 : depth < 0.3 ? 0.65 : 0.95;
    return vec4(on_ramp(COVER_RAMP, level), max(colour.a, COVER_GLOW));
}

vec3 leaf_in_season(vec3 colour, vec4 texel, int tone, float plant) {
    float clump = fract(floor(texel.a * 63.75) * 0.618) - 0.5;
    PICK_RAMP(ramp, LEAVES_RAMPS, fract(plant + clump * STRAY_CLUMPS))
    // Undergrowth goes with the grass that it grows from.
    if (v_is_tall == 0.0) ramp = GROUND_RAMPS[0];
    // Going partly by tone gives a dark crown the whole ramp too.
    vec3 turned = on_ramp(ramp, 0.55 * ramp_level(colour) + 0.27 * float(max(tone - 1, 0)));
    return mix(colour, turned * (tone == 0 ? OUTLINE_SHADE : 1.0), LEAVES_STRENGTH);
}

// `colour` has its palette's glow. A sprite that is lit as a whole, as ripe berries are, is not
// recoloured, but snow still lies on its roof.
vec4 sprite_in_season(vec4 colour, vec4 texel) {
    bool leaf = is_leaf(colour.rgb, texel);
    bool is_scenery = v_params.z == SCENERY || (v_params.z == FLAT && leaf);
    bool is_lit = v_params.x > UNSEASONED_GLOW;
    if (!is_scenery || colour.a > UNSEASONED_GLOW || (is_lit && texel.a > 0.0)) return colour;

    int tone = index_of(texel) % TONES;
    float plant = fract(v_foot.z * 37.0);
    PICK_RAMP(wood_ramp, WOOD_RAMPS, plant)
    vec3 wood = mix(colour.rgb, on_ramp(wood_ramp, ramp_level(colour.rgb)), WOOD_STRENGTH * float(!is_lit));
    colour.rgb = leaf ? leaf_in_season(colour.rgb, texel, tone, plant) : wood;
    if (COVER_LEAVES + COVER_WOOD == 0.0) return colour;
    return with_cover(colour, texel, tone, leaf ? COVER_LEAVES : COVER_WOOD);
}
