// Written once for each layer of particles, by render/weather_particles.py.
layout(std140) uniform ParticleBlock {
    int u_layer;
    int u_height;
    vec2 u_cells;  // columns and rows, both even
    float u_cell_px;
    vec2 u_velocity_px;
    float u_life_s;
    float u_flutter_px;
    float u_streak_px;
    float u_bunching;
    vec2 u_stamp_size;
    float u_frame_count;
    float u_frames_per_s;
    vec3 u_first_colour;
    vec3 u_second_colour;
    vec3 u_third_colour;
    float u_particle_opacity;
    float u_particle_glow;
};
