// Places one sprite: as a solid (OPAQUE or FADED), as its SHADOW, as an OVERLAY, or on the HUD.
// The solids' passes are all given every solid, and each skips those that are not its own.

// Faded trees are drawn by two programs, which must agree exactly on their depth.
invariant gl_Position;

#define IN_OUT out
#include "sprite_varyings"
#include "projection"
#include "atlas"
#include "quad"
#include "position"
#include "shadow_offset"
#include "canopy"
#include "bass_ring"

in vec3 in_place;
in float in_sprite;
in vec2 in_nudge;
in vec2 in_stretch;
in vec3 in_tint;
in float in_opacity;
in float in_glow;
in float in_flash;
in float in_nearer;
in float in_stance;
in float in_fades_as;
in float in_opaque_s;

const float FADE_IN_S = 0.8;  // as in gfx/vertex_layouts.py
// These overlap, so that no difference in two programs' rounding can leave a solid to neither.
const float OPAQUE_ABOVE = 0.998;
const float FADED_BELOW = 0.999;
const float ROUNDING_PX = 1.0;
// How far a drop's ring leans the top of a sprite: by this much of its height, but no more than so
// many pixels, so that grass is flattened and a tree only sways.
const float MOST_LEAN = 0.7;
const float MOST_LEAN_PX = 15.0;
const vec3 BASS_GLEAM = vec3(1.9, 1.0, 2.0);
const float BASS_GLOW = 0.4;

// Most of a chunk's trees are out of view, and need not be tested against every fade target.
bool is_standing_out_of_view(Entry entry) {
    vec2 middle = ((entry.size / 2.0 - entry.origin) * in_stretch + in_nudge) * vec2(1.0, -1.0);
    vec2 half_size = entry.size / 2.0 * abs(in_stretch) * u_zoom + ROUNDING_PX;
    vec2 gap = abs(to_canvas(in_place) + middle * u_zoom) - half_size - u_size / 2.0;
    return in_stance != FLAT && max(gap.x, gap.y) > 0.0;
}

float solid_opacity(Entry entry) {
    float opacity = in_opacity * clamp(1.0 + (u_seconds - in_opaque_s) / FADE_IN_S, 0.0, 1.0);
    if (in_fades_as == 0.0 || is_standing_out_of_view(entry)) return opacity;
    return opacity * canopy_opacity(entry_of(int(in_fades_as)), in_place.xy);
}

float gust_at(float wind_phase) {
    float front = u_seconds * 0.8 - wind_phase;
    return smoothstep(-0.6, 1.1, sin(front) + 0.4 * sin(front * 0.37));
}

void main() {
    Entry entry = entry_of(int(in_sprite));
    vec2 corner = quad_corner();
    v_texel = corner * entry.size;
    vec2 reach = (v_texel - entry.origin) * in_stretch + in_nudge;
#if defined(OVERLAY) || defined(HUD)
    reach.y = -reach.y;
#else
    reach *= vec2(u_zoom, -u_zoom);
#endif

    vec3 tint = in_tint;
    float glow = in_glow;
#if !defined(OVERLAY) && !defined(HUD)
    if (u_bass_ring_count > 0 && in_stance == SCENERY) {
        Blast blast = blast_at(in_place.xy);
        float lean = min(MOST_LEAN, MOST_LEAN_PX / max(entry.origin.y, 1.0));
        reach += blast.push * vec2(1.0, GROUND_SQUASH) * lean * reach.y;
        tint *= mix(vec3(1.0), BASS_GLEAM, blast.gleam);
        glow = max(glow, BASS_GLOW * blast.gleam);
    }
#endif

    // A sprite is skipped by giving it no size.
#if defined(OPAQUE)
    float opacity = solid_opacity(entry);
    reach *= float(opacity > OPAQUE_ABOVE);
#elif defined(FADED)
    float opacity = solid_opacity(entry);
    reach *= float(opacity < FADED_BELOW);
#else
    float opacity = in_opacity;
#endif

    vec2 unbent = unbent_of(in_place.xy);
    vec2 foot = floor(bent(unbent) + 0.5);
    float lift = floor(in_place.z * u_scale * HEIGHT_SQUASH + 0.5);

#if defined(HUD)
    vec2 from_top_left = floor(in_place.xy + 0.5) * vec2(1.0, -1.0) + reach;
    set_position(clip_of(from_top_left + u_size * vec2(-0.5, 0.5), 0.0));
#elif defined(SHADOW)
    bool casts = in_stance == SCENERY || in_stance == CHARACTER;
    vec2 shadow_offset = in_stance == CHARACTER ? CHARACTER_SHADOW_OFFSET : SHADOW_OFFSET;
    // The bend folds back what is past the horizon, and its shadow would fall in plain view.
    shadow_offset *= 1.0 - smoothstep(0.8 * u_horizon, u_horizon, unbent.y);
    vec2 shadow = vec2(reach.x, 0.0) + shadow_offset * reach.y;
    set_position(clip_of(foot + (casts ? shadow : vec2(0.0)), 0.0));
#else
    // Flat things lie just in front of the ground, which all has the horizon's depth.
    bool lies = in_stance == FLAT && unbent.y < u_horizon;
    float depth = depth_of(lies ? u_horizon - 1.0 : unbent.y, in_nearer);
    vec2 canvas_point = foot + vec2(0.0, lift) + reach;
    // Flat sprites follow the bend too, or they would stand up like boards on the horizon.
    if (in_stance == FLAT && u_bend > 0.0) {
        canvas_point.y = foot.y + reach.y * max(0.0, 1.0 - 2.0 * u_bend * max(unbent.y, 0.0));
    }
    set_position(clip_of(canvas_point, depth));
#endif

    v_box = ivec4(entry.corner, entry.size);
    v_page_row = ivec2(entry.page, entry.palette);
    v_tint = vec4(tint, opacity);
    v_params = vec4(glow, in_flash, in_stance, sign(in_stretch.x));
    float wind_phase = dot(in_place.xy, vec2(0.05, 0.03));
    v_foot = vec4(foot.y, unbent.y, wind_phase, gust_at(wind_phase));
#ifdef WEATHER
    v_is_tall = float(in_fades_as > 0.0);
#endif
}
