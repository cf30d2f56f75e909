"""Bakes the few frames of a creature that the view moves about to animate it from the treetops."""

from coven_rush.art.creatures.creature_spec import CreatureSpec
from coven_rush.content.art.creature_postures import CYCLE_STEPS, Posture, PostureCycle
from coven_rush.gfx.sprite import FrameKey, Sheet

SINGLE_POSES = {
    "baby": ("asleep",),
    "young": ("attack", "asleep"),
    "adult": ("attack", "asleep"),
    "legend": ("attack",),
}
"""Besides standing and walking. Babies never fight, and a legend sleeps in another sheet."""


def bake_treetop_frames(spec: CreatureSpec) -> Sheet:
    postures = {"stand": _standing(spec), "walk": _strides(spec)}
    postures |= {pose: [spec.posture(pose)] for pose in SINGLE_POSES[spec.level]}
    return {
        FrameKey(pose, number): spec.bake_sprite(posture)
        for pose, chosen in postures.items()
        for number, posture in enumerate(chosen)
    }


def _standing(spec: CreatureSpec) -> list[Posture]:
    stand = spec.posture("stand")
    hovers = stand.hop > 0 and stand.wings is not None
    return _wing_beats(spec.cycles["stand"]) if hovers else [stand]


def _strides(spec: CreatureSpec) -> list[Posture]:
    """A walker's standing frame serves as its other stride, and a tiny one needs only to hop."""
    walk = spec.cycles["walk"]
    halves = [walk[0], walk[CYCLE_STEPS // 2]]
    if spec.form.plan == "serpent":
        return halves
    if walk[0].wings is not None:
        return _wing_beats(walk)
    if spec.level == "baby":
        return []
    return [max(halves, key=lambda posture: posture.hop + posture.stretch)]


def _wing_beats(cycle: PostureCycle) -> list[Posture]:
    """With the wings at their lowest, and at their highest."""
    by_wings = sorted(cycle, key=lambda posture: posture.wings or 0.0)
    return [by_wings[0], by_wings[-1]]
