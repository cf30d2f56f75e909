// Fades a tree that would hide the witch, or a creature near her. The fade follows from
// positions alone, so it is smooth with no stored state.

const float TARGET_CENTRE_M = 1.5;
// A tree starts to fade, and has fully faded, with a target this far north of its trunk.
const vec2 BEHIND_M = vec2(-3.0, 2.0);
// Half the width that counts as hiding, as a fraction of the sprite's: its corners are empty.
const float CROWN_FRACTION = 0.42;
const float TREE_PX = 80.0;
const float RAGGEDNESS = 0.4;
const float DRIFT_PER_S = 0.25;
const float TAU = 6.2831853;

float canopy_opacity(Entry tree, vec2 place) {
    vec2 foot = to_canvas(vec3(place, 0.0));
    vec2 crown = vec2(tree.size.x * CROWN_FRACTION, tree.origin.y) * u_zoom;
    // Each tree fades at a drifting distance of its own, so that the opening has a ragged edge.
    float jitter = 1.0 + RAGGEDNESS * sin(mod(place.x * place.y, TAU) + u_seconds * DRIFT_PER_S);
    // A bush fades only for a target right behind it, or the witch would seem to mow the woods.
    float size = min(1.0, tree.origin.y / TREE_PX);
    size *= size;

    float occlusion = 0.0;
    for (int i = 0; i < u_fade_target_count; i++) {
        FadeTarget target = u_fade_targets[i];
        vec2 from_foot = to_canvas(vec3(target.place, TARGET_CENTRE_M)) - foot;
        vec2 outside = max(vec2(abs(from_foot.x), from_foot.y) - crown, 0.0);
        float gap = length(outside) - target.margin_px * jitter * size * u_zoom;
        float covered = 1.0 - smoothstep(0.0, u_fade_px, gap / (0.3 + 0.7 * size));
        float behind = smoothstep(BEHIND_M.x, BEHIND_M.y, target.place.y - place.y);
        occlusion = max(occlusion, covered * behind * target.weight);
    }
    return 1.0 - occlusion * (1.0 - u_faded_opacity);
}
