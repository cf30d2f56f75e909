// Places a vertex, and passes on what fragment_point.glsl and render/uniform_relay.py need.

out vec2 v_canvas_point;

void set_position(vec4 position) {
    gl_Position = position;
    v_canvas_point = position.xy * u_size / 2.0;
    relay_uniforms();
}
