// The weather over the same ground as the light map, which low quality reads in one sample.

#pragma relay(u_light_map_bounds, u_seconds, u_fog_from, u_fog_start_m, u_fog_full_m, u_clear_sky)

#include "noise"
#include "weather"

in vec2 v_uv;
out vec4 f_weather;

void main() {
    f_weather = vec4(weather_at(mix(u_light_map_bounds.xy, u_light_map_bounds.zw, v_uv)), 1.0);
}
