// The G-buffer's geometry, which is packed into two words because a wider target is slow to fill.

struct Geometry {
    vec2 normal;  // its x and y, as the camera sees it
    float north;  // in unbent pixels from the camera
    int row;      // counts up from 1 in what stands, and is 0 on the floor
};

const int NORMAL_BITS = 10;
const int NORMAL_MASK = (1 << NORMAL_BITS) - 1;
const float NORMAL_ZERO = 512.0;
// The atlas's normals and the floor's are all whole numbers of these steps.
const float NORMAL_STEPS = 508.0;

Geometry floor_geometry(float north) {
    return Geometry(vec2(0.0, 0.5), north, 0);
}

// `up` is from its foot to the middle of this pixel.
Geometry standing_geometry(vec2 normal, float north, float up) {
    return Geometry(normal, north, max(1, int(up + 2.0)));
}

float height_m(Geometry geometry) {
    float up = float(geometry.row) - 1.5;
    return geometry.row == 0 ? 0.0 : max(0.1, up / (u_scale * HEIGHT_SQUASH));
}

ivec2 packed_geometry(Geometry geometry) {
    ivec2 normal = ivec2(geometry.normal * NORMAL_STEPS + NORMAL_ZERO + 0.5);
    int rest = (geometry.row << NORMAL_BITS | normal.y) << NORMAL_BITS | normal.x;
    return ivec2(floatBitsToInt(geometry.north), rest);
}

Geometry unpacked_geometry(ivec2 words) {
    vec2 normal = vec2(ivec2(words.y, words.y >> NORMAL_BITS) & NORMAL_MASK);
    int row = words.y >> 2 * NORMAL_BITS;
    return Geometry((normal - NORMAL_ZERO) / NORMAL_STEPS, intBitsToFloat(words.x), row);
}
