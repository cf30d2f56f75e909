// The values that all passes share. Every shader starts with this file, and
// render/uniform_block.py reads it to learn where each value lies.

struct Light {
    vec3 place;
    float reach;
    vec3 colour;
};

struct FadeTarget {
    vec2 place;
    float margin_px;
    float weight;
};

struct BassRing {
    vec2 place;
    float reach;
    float age_s;
    float strength;
};

// Written once for each viewport.
layout(std140) uniform ViewportBlock {
    vec2 u_size;              // of the art buffer; always even
    vec2 u_canvas_size;       // the part of it that the window shows
    vec2 u_camera;            // the world point in the middle, in whole unbent pixels
    float u_scale;
    float u_bend;
    float u_arch;
    float u_horizon;
    float u_seconds;
    vec4 u_light_map_bounds;  // west, south, east and north

    // These are described in gfx/atmosphere.py.
    vec3 u_shade;
    vec3 u_moonlight;
    float u_night_sight;
    vec3 u_rim;
    vec3 u_mist;
    vec3 u_fog;
    vec2 u_fog_from;
    float u_fog_start_m;
    float u_fog_full_m;
    vec3 u_zenith;
    float u_tilt_shift_px;
    float u_haze;
    float u_fill;
    float u_moonbeams;
    vec3 u_moon_colour;
    float u_moon_across;
    float u_moon_phase;
    float u_sunrise;
    float u_sun;
    float u_lights_out_m;
    vec4 u_stillness;
    float u_dimming;
    float u_clear_sky;
    float u_weather_s;
    float u_weather_strength;
    float u_particle_share;

    // For the upscale, in screen pixels.
    float u_pixel;
    float u_hud_pixel;
    vec2 u_viewport_size;
    vec2 u_scene_shift;
    vec2 u_hud_shift;
};

// Written once for each scene of a viewport.
layout(std140) uniform SceneBlock {
    float u_zoom;          // 1, except while the witch rises or lands
    float u_opacity;
    vec3 u_ground_grid;    // west, south and the size of a cell, in metres
    vec2 u_ground_ranges;  // of the distance inland, and of those from paths and water
    int u_sand_floor;
    int u_bank_floor;      // round fresh water
    float u_beach_m;
    vec3 u_sea_deep;       // these are described in gfx/ground_map.py
    float u_roughness;
    vec3 u_sea_shallows;
    float u_floes;
    vec3 u_cliff_shade;
    float u_cliff_m;
    vec3 u_cliff_light;
    int u_cliff_floor;
    float u_fade_px;
    float u_faded_opacity;
    int u_fade_target_count;
    int u_light_count;
    int u_bass_ring_count;
    FadeTarget u_fade_targets[64];
    Light u_lights[16];
    BassRing u_bass_rings[6];
};
