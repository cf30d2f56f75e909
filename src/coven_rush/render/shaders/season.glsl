// What the seasons of the ground and of sprites share. render/weather_constants.py writes the
// constants that they read, from content/art/seasons.py.

// From 0 to 1, with no texture to read.
float scatter(vec2 point) {
    vec3 mixed = fract(point.xyx * vec3(0.1031, 0.103, 0.0973));
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

// Where a colour lies on a ramp, by its brightness.
float ramp_level(vec3 colour) {
    return clamp(dot(colour, vec3(0.3, 0.55, 0.15)) * 1.6 - 0.15, 0.0, 1.0);
}

vec3 on_ramp(mat3 ramp, float level) {
    float half_ramps = clamp(level, 0.0, 1.0) * 2.0;
    return mix(mix(ramp[0], ramp[1], min(half_ramps, 1.0)), ramp[2], max(half_ramps - 1.0, 0.0));
}

// A macro, because the arrays differ in length. A software renderer is slow to index one by a variable.
// GLSL 3.30 cannot continue a macro on a second line.
#define HAS_REACHED(ramps, choice, index) (choice * float(ramps.length()) >= float(index))
#define PICK_RAMP(ramp, ramps, choice) mat3 ramp = ramps[0]; for (int i = 1; i < ramps.length(); i++) if (HAS_REACHED(ramps, choice, i)) ramp = ramps[i];

// Whatever glows this much is a light, or food, or lava, and no season touches it.
const float UNSEASONED_GLOW = 0.3;
