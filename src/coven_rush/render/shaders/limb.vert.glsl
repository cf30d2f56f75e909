// A quad that covers the three bones of a limb, and their outline.

#include "creature.vert"

in float in_square;
in float in_shade;
in vec2 in_bones;
in vec4 in_hip;
in vec4 in_knee;
in vec4 in_ankle;
in vec4 in_foot;

out vec2 v_point;
flat out vec4 v_joints[4];
flat out vec2 v_texture;

// Where a thigh and a shin meet. A leg that cannot reach is straight, and a little too long.
vec3 bent_knee() {
    vec3 span = in_ankle.xyz - in_hip.xyz;
    vec2 bones = in_bones * in_bones;
    float squared = dot(span, span) + 1e-3;
    float along = 0.5 + (bones.x - bones.y) / (2.0 * max(squared, max(bones.x, bones.y)));
    vec3 aside = in_knee.xyz - span * dot(in_knee.xyz, span) / squared;
    float slack = sqrt(max(bones.x - along * along * squared, 0.0));
    return in_hip.xyz + span * along + aside * slack / max(length(aside), 0.5);
}

void main() {
    vec4 knee = in_bones.x > 0.0 ? vec4(bent_knee(), in_knee.w) : in_knee;
    vec4 joints[4] = vec4[](in_hip, knee, in_ankle, in_foot);
    vec2 low = in_hip.xy, high = in_hip.xy;
    for (int joint = 0; joint < 4; joint++) {
        low = min(low, joints[joint].xy - joints[joint].w);
        high = max(high, joints[joint].xy + joints[joint].w);
        v_joints[joint] = joints[joint];
    }
    float padding = 1.0 + OUTLINE_PX;
    v_point = mix(floor(low) - padding, ceil(high) + padding, quad_corner());
    place_vertex(entry_of(int(in_sprite)), v_point);
    v_texture = vec2(in_square, in_shade);
}
