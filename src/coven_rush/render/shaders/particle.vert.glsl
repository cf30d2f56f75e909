// One layer of a weather's particles. The world is cut into cells, and each cell has one particle,
// which is born again at a new place in it whenever its life ends.

#include "particle_block"
#include "projection"
#include "falloff"
#include "position"
#include "noise"
#include "stillness"

uniform sampler2D u_light_map;

out vec2 v_corner;  // from 0 to 1 inside the particle
out vec2 v_texel;   // of its stamp; for a streak, it is negative
flat out vec4 v_colour;
flat out float v_glow;

const int ON_THE_GROUND = 0;  // as in render/weather_particles.py
const int HIGH = 2;
const vec2 STAMP_PX = vec2(24.0, 16.0);
const float IN_FRONT = -0.99;
const float FADE_FRACTION = 0.15;  // of a life, at each end
const float FLURRY_PX = 150.0;
const float FLUTTER_PER_S = 1.9;
const float LAMPLIGHT = 0.55;
const float TAU = 6.2831853;

// Four unrelated values from 0 to 1. A texture of noise would repeat within a screen's width.
vec4 scrambled(ivec4 seed) {
    uvec4 bits = uvec4(seed) * 1664525u + 1013904223u;
    for (int turn = 0; turn < 2; turn++) {
        bits.x += bits.y * bits.w;
        bits.y += bits.z * bits.x;
        bits.z += bits.x * bits.y;
        bits.w += bits.y * bits.z;
        bits ^= bits >> 16u;
    }
    return vec4(bits & 65535u) / 65536.0;
}

// A streak is one pixel wide along whichever axis it crosses, which leaves no doubled corners.
vec2 streak_corner(vec2 corner, float size) {
    vec2 along = normalize(u_velocity_px + 1e-3) * u_streak_px * size;
    vec2 across = abs(along.x) > abs(along.y) ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    v_texel = vec2(-1.0);
    return -along * corner.x + across * corner.y;
}

vec2 stamp_corner(vec2 corner, float age, vec4 chance) {
    float played = u_frames_per_s > 0.0 ? age * u_life_s * u_frames_per_s + chance.x * 64.0 : 0.0;
    float frame = mod(floor(u_frames_per_s > 0.0 ? played : age * u_frame_count), u_frame_count);
    v_texel = vec2(frame, u_layer) * STAMP_PX + corner * u_stamp_size;
    // Frames are drawn flying east.
    return (corner * u_stamp_size - floor(u_stamp_size / 2.0)) * vec2(u_velocity_px.x < 0.0 ? -1.0 : 1.0, -1.0);
}

vec3 lamplit(vec3 colour, vec2 world) {
    vec3 lamps = min(textureLod(u_light_map, light_map_uv(world), 0.0).rgb, 1.0);
    return grey_outside_circle(colour + (1.0 - colour) * lamps * LAMPLIGHT * (1.0 - u_particle_glow), world);
}

void main() {
    int number = gl_VertexID / 3, columns = max(1, int(u_cells.x));
    vec2 first_cell = floor(u_camera / u_zoom / u_cell_px + 0.5) - u_cells / 2.0;
    ivec2 cell = ivec2(first_cell) + ivec2(number % columns, number / columns);
    vec4 own = scrambled(ivec4(cell, u_layer, -1));
    float lives = u_weather_s / u_life_s + own.x;
    float age = fract(lives);
    vec4 chance = scrambled(ivec4(cell, u_layer, int(lives)));

    vec2 midway = (vec2(cell) + chance.xy * 2.0 - 0.5) * u_cell_px;
    // Its size stands for its nearness, so the larger are the quicker and the plainer.
    float size = mix(0.65, 1.0, own.y);
    vec2 place = midway + u_velocity_px * size * (age - 0.5) * u_life_s;
    float swing = age * u_life_s * FLUTTER_PER_S * size + chance.z * TAU;
    place += u_flutter_px * vec2(sin(swing), 0.4 * sin(swing * 1.7 + own.z * TAU));

    // Whether it shows is settled for the middle of its life, so that none blinks out halfway.
    float midlife_s = (floor(lives) + 0.5 - own.x) * u_life_s;
    float flurry = noise(midway / FLURRY_PX - midlife_s * vec2(0.3, -0.1)).x;
    float share = u_particle_share * mix(1.0, smoothstep(0.3, 0.7, flurry), u_bunching);
    float opacity = clamp((share - chance.w) * 20.0, 0.0, 1.0);
    if (u_height != ON_THE_GROUND) opacity *= min(1.0, min(age, 1.0 - age) / FADE_FRACTION);

    vec2 unbent = floor(place * u_zoom) - u_camera;
    vec2 canvas_point = u_height == HIGH ? unbent : floor(bent(unbent));
    if (u_height != HIGH) opacity *= 1.0 - smoothstep(0.8 * u_horizon, u_horizon, unbent.y);
    // One triangle round it costs a software renderer less than a quad's two.
    vec2 corner = 2.0 * vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2);
    v_corner = corner;
    vec2 reach = u_frame_count > 0.0 ? stamp_corner(corner, age, chance) : streak_corner(corner, size);
    float depth = u_height == ON_THE_GROUND ? depth_of(unbent.y, 1.0) : IN_FRONT;
    set_position(clip_of(canvas_point + reach * float(opacity > 0.0), depth));

    vec3 colour = own.w < 0.4 ? u_first_colour : own.w < 0.75 ? u_second_colour : u_third_colour;
    v_colour = vec4(lamplit(colour, world_of(unbent)), opacity * u_particle_opacity * mix(0.75, 1.0, own.y));
    v_glow = u_particle_glow;
}
