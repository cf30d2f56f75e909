// Adds the weather's own light to the light map: an aurora's, or lava's.

#pragma relay(u_light_map_bounds, u_weather_s, u_weather_strength)

#include "noise"

in vec2 v_uv;
out vec4 f_light;

const float SWELLS_PER_S = 0.09;

void main() {
    vec2 world = mix(u_light_map_bounds.xy, u_light_map_bounds.zw, v_uv);
    vec2 at = (world + u_weather_s * GROUND_LIGHT_DRIFT_MPS * vec2(0.8, 0.6)) / GROUND_LIGHT_PATCH_M;
    vec4 slow = noise(at * 0.7 + u_weather_s * SWELLS_PER_S);
    float lumps = noise(at + slow.xy * 0.6).z;
    float level = smoothstep(0.85 - GROUND_LIGHT_SHARE, 1.25 - GROUND_LIGHT_SHARE * 0.7, lumps);
    vec3 colour = mix(GROUND_LIGHT_COLOURS[0], GROUND_LIGHT_COLOURS[1], smoothstep(0.5, 0.8, slow.w));
    f_light = vec4(colour * level * GROUND_LIGHT_STRENGTH * u_weather_strength, 1.0);
}
