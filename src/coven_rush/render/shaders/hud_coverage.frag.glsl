// Marks a tile of the HUD as in use.

out vec4 f_covered;

void main() {
    f_covered = vec4(1.0);
}
