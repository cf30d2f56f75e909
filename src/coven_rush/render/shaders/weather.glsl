// What varies slowly over the ground: the clouds, the mist and the fog.

// The gap in the clouds, how thickly the mist lies at the ground, and the fog.
vec3 weather_at(vec2 world) {
    vec4 clouds = noise(world / 26.0 + u_seconds * vec2(0.012, 0.004));
    // Banks of mist drift east.
    float wisps = noise(world / vec2(22.0, 9.0) + u_seconds * vec2(0.035, 0.0)).y;
    return vec3(
        max(u_clear_sky, smoothstep(0.25, 0.75, clouds.x)),
        smoothstep(0.42, 0.95, wisps * 0.6 + clouds.z * 0.5),
        smoothstep(u_fog_start_m, u_fog_full_m, distance(world, u_fog_from))
    );
}
