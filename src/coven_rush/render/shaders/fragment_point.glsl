// The canvas point of this fragment. On a software renderer, gl_FragCoord is much slower to read.

in vec2 v_canvas_point;

vec2 fragment_point() {
    return floor(v_canvas_point) + 0.5;
}
