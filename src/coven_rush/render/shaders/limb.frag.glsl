// Three tapered capsules, given their tones and outline as art/stylise.py would give them.

#pragma relay(u_rim)

#include "creature.frag"

in vec2 v_point;
flat in vec4 v_joints[4];  // right, up, toward the viewer, and radius
flat in vec2 v_texture;    // the first bone's square of the texture, and the limb's shade

// The key light, with the fill that a creature's face is given.
const vec3 LIGHT = vec3(-0.12, 0.72, 0.55);
const float SHADOW_BELOW = 0.3;
const float LIGHT_ABOVE = 0.84;
const float FLATTENING = 0.6;
const float OUTLINE_SINKING_PX = 2.0;
const float MISSED = -1e4;

struct Hit {
    float toward;
    vec3 normal;
    vec2 skin;  // across and along the bone, from 0 to 1
    int bone;
    bool outline;
    float gap;  // in pixels from the limb, counted as its outline is
};

// The surface nearest the viewer is on a ball somewhere along the bone.
Hit hit_of(int bone, vec2 point) {
    vec4 top = v_joints[bone], span = v_joints[bone + 1] - top;
    float seen = max(length(span.xy), 0.01);
    vec2 direction = span.xy / seen, across = vec2(-direction.y, direction.x);
    across *= across.x * v_params.z + across.y < 0.0 ? -1.0 : 1.0;
    float along = dot(point - top.xy, direction), aside = dot(point - top.xy, across);

    float girth = top.w + span.w * clamp(along / seen, 0.0, 1.0);
    float bulge = sqrt(max(0.0, girth * girth - aside * aside));
    float drift = (bulge * span.z + abs(aside) * span.w) / max(length(span.xyz), 0.01);
    float fraction = clamp((along + drift) / seen, 0.0, 1.0);
    vec4 ball = top + span * fraction;

    vec2 out_of = point - ball.xy;
    float gap = length(out_of) - ball.w;
    vec2 skin = vec2(0.5 + 0.5 * aside / ball.w, fraction);
    if (gap < 0.0) {
        vec3 surface = vec3(out_of, sqrt(ball.w * ball.w - dot(out_of, out_of)));
        return Hit(ball.z + surface.z, surface / ball.w, skin, bone, false, 0.0);
    }
    vec2 normal = normalize(out_of);
    gap /= max(abs(normal.x), abs(normal.y));
    float sunk = ball.z - OUTLINE_SINKING_PX - ball.w * 0.7;
    return Hit(gap < 1.0 ? sunk : MISSED, vec3(normal, 0.0), skin, bone, true, gap);
}

#ifdef OUTLINE
void main() {
    vec2 point = floor(v_point) + 0.5;
    float gap = min(hit_of(0, point).gap, min(hit_of(1, point).gap, hit_of(2, point).gap));
    if (gap >= 3.0) discard;
    write_outline(gap >= 2.0);
}
#else
void main() {
    vec2 point = floor(v_point) + 0.5;
    Hit hit = hit_of(0, point);
    for (int bone = 1; bone < 3; bone++) {
        Hit other = hit_of(bone, point);
        if (other.toward > hit.toward) hit = other;
    }
    if (hit.toward == MISSED || is_dissolved(point)) discard;

    int side = v_box.w, square = min(int(v_texture.x) + hit.bone, v_box.z / max(side, 1) - 1);
    ivec2 within_square = ivec2(clamp(hit.skin, 0.0, 0.999) * float(side));
    vec4 texel = texel_at(ivec2(square * side, 0) + within_square);
    float facing = dot(hit.normal * vec3(v_params.z, 1.0, 1.0), LIGHT);
    float light = facing + normal_of(texel).x + v_texture.y;
    int tone = hit.outline ? 0 : light < SHADOW_BELOW ? 1 : light > LIGHT_ABOVE ? 3 : 2;
    int index = index_of(texel) / TONES * TONES + tone;
    vec4 colour = texelFetch(u_palettes, ivec2(index, v_page_row.y), 0);
    bool moonlit = hit.outline && hit.normal.y > 0.6;
    write_fragment(colour, hit.normal.xy * FLATTENING, hit.toward, moonlit);
}
#endif
