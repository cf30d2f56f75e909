// Which corner of its quad this vertex is, from (0, 0) to (1, 1). No buffer holds them.

vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}

// The same for `ShaderPass.draw_grid`, which draws two triangles for each cell.
vec2 grid_corner() {
    int vertex = gl_VertexID % 6;
    int corner = vertex < 3 ? vertex : vertex - 2;
    return vec2(corner & 1, corner >> 1);
}

int grid_cell() {
    return gl_VertexID / 6;
}
