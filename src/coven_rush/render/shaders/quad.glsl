// Which corner of its quad this vertex is, from (0, 0) to (1, 1). No buffer holds them.

vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
