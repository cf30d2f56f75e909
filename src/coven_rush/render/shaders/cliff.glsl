// Cliffs. The rules' coast is a cliff's top edge, so its face hangs over the sea to the south.

const int CLIFF_STEPS = 5;
const float BATTER = 0.3;  // how far a face leans out, for its height
const float LEDGE_M = 1.1;  // of rock that shows beyond the edge, even where the face is hidden
const float ROCK_TONES = 6.0;
const float COLUMN_M = 1.9;
// A face has the sea's light on it too, or it would be lost against the land.
const float FACE_GLOW = 0.6;

struct CliffHit {
    bool is_face;
    float down;  // from 0 at the edge to 1 at the foot
    float below_m;
    vec2 edge;  // the place on the edge that this hangs from
    float from_foot;  // at sea. A north shore hides its own foot, and the surf there.
};

float edge_at(vec2 world) {
    float inland = (textureLod(u_ground, map_uv(world), 0.0).b * 2.0 - 1.0) * u_ground_ranges.x;
    return inland + cliff_wobble(noise(world / 11.0) - 0.5, noise(world / 2.7) - 0.5);
}

// Looks north from a place at sea, for land that is high enough to hide it.
CliffHit cliff_over(Spot spot) {
    float high_m = u_cliff_m * spot.place.relief;
    float hidden_m = high_m * HEIGHT_SQUASH / GROUND_SQUASH;
    float last = spot.from_tide + LEDGE_M * spot.cliff;
    float at_foot = edge_at(spot.world + vec2(0.0, hidden_m)) + LEDGE_M + BATTER * high_m;
    float from_foot = -mix(last, at_foot, spot.cliff);
    float down = last > 0.0 ? 0.0 : -1.0;
    bool is_near = spot.cliff > 0.0 && last > -hidden_m - 8.0;
    for (int index = 1; index <= CLIFF_STEPS && is_near && down < 0.0; index++) {
        float fraction = float(index) / float(CLIFF_STEPS);
        float here = edge_at(spot.world + vec2(0.0, hidden_m * fraction));
        here = mix(last, here + LEDGE_M + BATTER * high_m * fraction, spot.cliff);
        if (here > 0.0) down = fraction - here / (here - last) / float(CLIFF_STEPS);
        last = here;
    }
    vec2 edge = spot.world + vec2(0.0, hidden_m * down);
    return CliffHit(down >= 0.0, down, high_m * down, edge, from_foot);
}

vec4 cliff_face(CliffHit hit, vec2 pixel) {
    float pixel_m = 1.0 / u_scale;
    // The moon is to the west, so a face that turns that way is the lighter.
    float turn = edge_at(hit.edge + vec2(0.9, 0.0)) - edge_at(hit.edge - vec2(0.9, 0.0));

    // The rock splits into columns, and each column into blocks of its own height.
    float sway = noise(vec2(hit.edge.x / 3.1, hit.below_m / 2.3)).x;
    float buttress = noise(vec2(hit.edge.x / 6.0, hit.below_m / 16.0)).z;
    float across = hit.edge.x / COLUMN_M + sway * 0.7 + buttress * 2.5;
    vec4 column = white_noise(vec2(floor(across), 7.0));
    float block_m = 1.8 + 5.5 * column.x;
    float along = hit.below_m / block_m + column.y + fract(across) * (column.w - 0.5) * 1.6 / block_m;
    vec4 block = white_noise(vec2(floor(across), floor(along)));
    float from_top_m = fract(along) * block_m, from_west_m = fract(across) * COLUMN_M;

    float tone = 0.6 + 0.1 * turn + 0.3 * (block.x - 0.5) - 0.36 * hit.down;
    tone += 0.55 * (buttress - 0.5) - 0.14 * (fract(across) - 0.5);
    tone += 0.14 * (noise(pixel / vec2(3.0, 5.0)).y - 0.5) - 0.12 * fract(along);
    if (from_top_m < 1.4 * pixel_m) tone += 0.3;
    else if (block_m - from_top_m < 1.4 * pixel_m) tone -= 0.25;
    if (from_west_m > COLUMN_M - (1.5 + 2.5 * block.z) * pixel_m && block.y < 0.7) tone -= 0.35;
    else if (from_west_m < 1.5 * pixel_m) tone += 0.14;
    // The turf overhangs the top, and the sea keeps the foot wet.
    if (hit.down == 0.0) tone = 0.08 + 0.3 * column.z;
    if (hit.down > 0.8 + 0.1 * column.z) tone -= 0.22;
    tone = floor(clamp(tone, 0.0, 1.0) * ROCK_TONES + 0.5) / ROCK_TONES;
    return vec4(mix(u_cliff_shade, u_cliff_light, tone), FACE_GLOW);
}
