// Breaks the ground into plates, for the cracks in ice and the net of light in brine.

struct Plate {
    vec4 rolls;
    vec2 from_middle;  // in plates
    float to_crack;    // in metres
    vec2 way_to_crack;
};

// Each plate is the ground nearest to one point of a jittered grid.
Plate plate_at(vec2 world, float plate_m) {
    vec2 point = world / plate_m;
    vec2 corner = floor(point - 0.5);
    vec2 nearest = vec2(9.0), next = vec2(9.0);
    vec4 rolls = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 cell = corner + vec2(i & 1, i >> 1);
        vec4 own = white_noise(cell);
        vec2 to_site = cell + 0.15 + 0.7 * own.xy - point;
        if (dot(to_site, to_site) < dot(nearest, nearest)) {
            next = nearest;
            nearest = to_site;
            rolls = own;
        } else if (dot(to_site, to_site) < dot(next, next)) {
            next = to_site;
        }
    }
    vec2 way = normalize(next - nearest);
    return Plate(rolls, -nearest, dot(next + nearest, way) / 2.0 * plate_m, way);
}
