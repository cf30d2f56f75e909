// Covers the three bones of a limb, and their outline.

#include "creature.vert"

in float in_square;
in float in_shade;
in vec4 in_hip;
in vec4 in_knee;
in vec4 in_ankle;
in vec4 in_foot;

out vec2 v_point;
flat out vec4 v_joints[4];
flat out vec2 v_hide;

void main() {
    vec4 joints[4] = vec4[](in_hip, in_knee, in_ankle, in_foot);
    vec2 least = in_hip.xy, most = in_hip.xy;
    for (int joint = 0; joint < 4; joint++) {
        least = min(least, joints[joint].xy - joints[joint].w);
        most = max(most, joints[joint].xy + joints[joint].w);
        v_joints[joint] = joints[joint];
    }
    v_point = mix(floor(least) - 1.0, ceil(most) + 1.0, quad_corner());
    place_vertex(entry_of(int(in_sprite)), v_point);
    v_hide = vec2(in_square, in_shade);
}
