"""Chooses whom the trees must not hide. `render/shaders/canopy.glsl` does the fading."""

from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.draw_list import CanopyFade
from coven_rush.gfx.vertex_layouts import MAX_FADE_TARGETS
from coven_rush.gfx.vertex_writers import FadeTargetWriter
from coven_rush.rules.state.headliner import Headliner
from coven_rush.view.creatures.headliners.clearing import clearing_strength
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

FIGHT_EDGE_M: Final = 6.0
"""A creature's relevance falls to 0 over the last this many metres of the fighting range."""
BEHIND_FIGHT_M: Final = 14.0
SUPPORT_MARGIN_PX: Final = 70.0
MOST_FIGHTS: Final = 8
"""Only the latest headliners take up targets, of which the shader has a fixed number."""


def fight_relevance(away_m: float) -> float:
    """1 close to the witch, and 0 too far from her to be fought or fetched."""
    fight_m = presentation().canopy.fight_m
    return smoothstep(away_m, fight_m, fight_m - FIGHT_EDGE_M)


def canopy_fade(frame: FrameContext, creatures: list[ShownCreature]) -> CanopyFade:
    """Trees fade for the witch, creatures near her and both kinds of act, but not from aloft."""
    style, targets = presentation().canopy, FadeTargetWriter()
    strength = smoothstep(frame.altitude, 0.5, 0.1)
    if strength > 0:
        witch = frame.position_of(frame.witch)
        targets.add(witch, margin_px=style.witch_margin_px, weight=strength)
        fights = frame.game.headliners[-MOST_FIGHTS:]
        for headliner in fights:
            _add_fight(targets, frame, headliner, strength)
        for shown in _nearest(frame, creatures, MAX_FADE_TARGETS - 1 - len(fights)):
            weight = strength * fight_relevance(frame.distance_from_witch(shown.x, shown.y))
            if shown.legend is not None and shown.legend in frame.game.support_acts:
                # It has no clearing, as a legend in its bed does.
                targets.add((shown.x, shown.y), margin_px=SUPPORT_MARGIN_PX, weight=strength)
            elif weight > 0:
                targets.add((shown.x, shown.y), margin_px=style.creature_margin_px, weight=weight)
    return CanopyFade(targets.batch(), style.fade_px, style.faded_opacity)


def _add_fight(
    targets: FadeTargetWriter, frame: FrameContext, headliner: Headliner, strength: float
) -> None:
    """One wide target behind them both, since a tree fades only for what is north of it."""
    witch_x, witch_y = frame.position_of(frame.witch)
    weight = strength * clearing_strength(frame, headliner, witch_x, witch_y)
    if weight > 0:
        x, y = frame.position_of(headliner.creature)
        behind = ((x + witch_x) / 2, max(y, witch_y) + BEHIND_FIGHT_M)
        targets.add(behind, margin_px=presentation().canopy.headliner_margin_px, weight=weight)


def _nearest(frame: FrameContext, creatures: list[ShownCreature], most: int) -> list[ShownCreature]:
    if len(creatures) <= most:
        return creatures
    return sorted(creatures, key=lambda shown: frame.distance_from_witch(shown.x, shown.y))[:most]
