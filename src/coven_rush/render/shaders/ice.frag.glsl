// Frozen lakes into the G-buffer: glassy plates, the cracks between them, and the moon's gleam.

#pragma relay(u_camera, u_scale, u_zoom, u_bend, u_arch, u_horizon, u_seconds)
#pragma relay(u_ground_grid, u_ground_ranges, u_beach_m, u_moon_colour)

#include "ground_spot"
#include "plates"

layout(location = 0) out vec4 f_albedo;
layout(location = 1) out ivec2 f_geometry;

const vec3 DEEP = vec3(0.2, 0.44, 0.58);
const vec3 CLOUDY = vec3(0.46, 0.74, 0.82);
const vec3 FROST = vec3(0.88, 0.98, 1.0);
const float GLOW = 0.46;
const float PLATE_M = 11.0;
const float CRACK_DEPTH_M = 0.55;
const float RIME_M = 1.5;

// Slanting bars of moonlight, as on a pane. They slide as the camera moves, as a reflection does.
float gleam_at(vec2 pixel, Plate plate) {
    vec2 sky = pixel - floor(u_camera * 0.45 / u_zoom);
    float across = fract((sky.x - sky.y * 1.5) / 210.0 + plate.rolls.z * 0.12);
    float bar = float(across < 0.1) + 0.7 * float(across > 0.125 && across < 0.145);
    return bar + 0.35 * float(across > 0.94 || (across >= 0.1 && across < 0.2));
}

// A star of light that comes and goes.
float glint_at(vec2 pixel) {
    vec2 plot = vec2(46.0, 26.0);
    vec4 glint = white_noise(floor(pixel / plot) + 31.0);
    vec2 off = abs(floor(mod(pixel, plot)) - floor(4.0 + glint.xy * (plot - 8.0)));
    float reach = sin(u_seconds * (0.6 + glint.z) + glint.w * 40.0) * 9.0 - 5.5;
    return float(min(off.x, off.y) == 0.0 && off.x + off.y < reach);
}

void main() {
    vec2 canvas_point = fragment_point();
    Spot spot = spot_at(canvas_point);
    if (above_horizon(canvas_point) > 0.0 || spot.inland < u_beach_m) discard;
    f_geometry = spot.geometry;

    float depth_m = -spot.from_water;
    Plate plate = plate_at(spot.world + floor(spot.fine.xy * 3.0 + 0.5) * 0.22, PLATE_M);
    float cloud = 0.75 - smoothstep(0.0, 9.0, depth_m) * 0.5 + spot.patches.x * 0.7;
    cloud += (plate.rolls.w - 0.5) * 0.55;
    vec3 colour = mix(DEEP, CLOUDY, floor(clamp(cloud, 0.0, 1.0) * 5.0 + 0.5) / 5.0);
    float white = 0.34 * min(1.0, gleam_at(spot.pixel, plate));

    // A crack is a bright line, and under it we see its face go down into the ice.
    float crack_px = plate.to_crack / length(plate.way_to_crack / pixels_per_metre()) / u_zoom;
    float shut = step(spot.broad.z, -0.22);
    if (plate.to_crack < plate.way_to_crack.y * CRACK_DEPTH_M * 2.0) white += 0.22 * (1.0 - shut);
    if (crack_px < 0.55) white = mix(0.8, 0.25, shut);
    // Hairlines run out from the middle of some plates.
    vec2 ray = normalize(plate.rolls.zw - 0.5 + 1e-3);
    vec2 normal = vec2(-ray.y, ray.x);
    float hair_m = dot(plate.from_middle, normal) * PLATE_M + floor(spot.fine.z * 4.0) * 0.15;
    float hair_px = abs(hair_m) / length(normal / pixels_per_metre()) / u_zoom;
    if (hair_px < 0.5 && dot(plate.from_middle, ray) > -0.15) white = max(white, 0.38);
    // Bubbles are caught in drifts, and rime gathers along the shore.
    if (spot.broad.w > 0.16 && white_noise(floor(spot.pixel / vec2(2.0, 1.0))).x > 0.975) white += 0.3;
    float rime = depth_m / RIME_M + spot.ragged.x * 1.3;
    white = max(white, rime < 0.55 ? 0.8 : rime < 1.2 ? 0.35 : 0.0);

    float glint = glint_at(spot.pixel);
    f_albedo = vec4(mix(colour, FROST * u_moon_colour, max(white, glint)), GLOW + 0.4 * glint);
}
