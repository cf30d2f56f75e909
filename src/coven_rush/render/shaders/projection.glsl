// Must match gfx/projection.py. Canvas points are art pixels right of and above the middle.

const float GROUND_SQUASH = 0.5;
const float HEIGHT_SQUASH = 0.8678;
const float DEPTH_RANGE_PX = 4096.0;

vec2 pixels_per_metre() {
    return vec2(u_scale, u_scale * GROUND_SQUASH);
}

vec2 unbent_of(vec2 world) {
    return world * pixels_per_metre() - u_camera;
}

vec2 world_of(vec2 unbent) {
    return (unbent + u_camera) / pixels_per_metre();
}

vec2 bent(vec2 unbent) {
    float north = max(unbent.y, 0.0);
    return vec2(unbent.x, unbent.y - u_bend * north * north - u_arch * unbent.x * unbent.x);
}

vec2 to_canvas(vec3 world) {
    return bent(unbent_of(world.xy)) + vec2(0.0, world.z * u_scale * HEIGHT_SQUASH);
}

// How many pixels a canvas point lies above the horizon.
float above_horizon(vec2 canvas_point) {
    return canvas_point.y - bent(vec2(canvas_point.x, u_horizon)).y;
}

vec2 unbend(vec2 canvas_point) {
    float up = canvas_point.y + u_arch * canvas_point.x * canvas_point.x;
    if (up > 0.0) up = 2.0 * up / (1.0 + sqrt(max(0.0, 1.0 - 4.0 * u_bend * up)));
    return vec2(canvas_point.x, up);
}

// Depth is the unbent distance north, less however many metres nearer a thing asks to be.
float depth_of(float north_px, float nearer) {
    return max((north_px - nearer * pixels_per_metre().y) / DEPTH_RANGE_PX, -0.99);
}

vec4 clip_of(vec2 canvas_point, float depth) {
    return vec4(canvas_point / u_size * 2.0, depth, 1.0);
}
