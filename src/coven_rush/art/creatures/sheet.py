"""Bakes every frame of one species at one level."""

from dataclasses import replace
from functools import partial
from math import tau

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.avian import add_avian_limbs
from coven_rush.art.creatures.avian_postures import avian_posture
from coven_rush.art.creatures.figure import Figure
from coven_rush.art.creatures.grain import add_grain
from coven_rush.art.creatures.head import add_head
from coven_rush.art.creatures.legend_postures import legendary
from coven_rush.art.creatures.overlays import overlay_frames
from coven_rush.art.creatures.posture import Posture
from coven_rush.art.creatures.quadruped import add_quadruped_limbs
from coven_rush.art.creatures.quadruped_postures import quadruped_posture
from coven_rush.art.creatures.retouch import retouched
from coven_rush.art.creatures.torso import Torso, add_torso
from coven_rush.art.modeller.trace import AWAY, TOWARD, trace
from coven_rush.content.genomes import Form, Genome
from coven_rush.drawing import poses
from coven_rush.drawing.sprite import GROUND_SCALE, Frame, Sheet

LIMBS = {"quadruped": add_quadruped_limbs, "avian": add_avian_limbs}
USUAL_LENGTH = 4.0
"""Of a whole animal, in a genome's units: the first guess when fitting it to its size."""
OUTLINE_PX = 2
LEGEND_SINKING = 0.14
BALL_RADIUS = 1.25
"""Against the trunk's, to allow for the head, spines or shell that roll with it."""

Postures = dict[Frame, Posture]


def creature_sheet(genome: Genome, level: str, scale: int) -> Sheet:
    form = genome.forms[level]
    if level == "legend":
        lying = _postures(form, poses.LEGEND_POSES)
        sunk = {frame: replace(each, hop=-LEGEND_SINKING) for frame, each in lying.items()}
        return _bodies(genome, level, sunk, scale)
    if scale != GROUND_SCALE:
        return _bodies(genome, level, _postures(form, poses.TREETOP_CREATURE_POSES), scale)
    toward = _postures(form, poses.CREATURE_POSES)
    away = {
        frame._replace(away=True): posture.from_behind()
        for frame, posture in toward.items()
        if frame.pose in poses.SEEN_FROM_BEHIND
    }
    return _bodies(genome, level, toward | away, scale) | overlay_frames(genome, level)


def waking_legend_sheet(genome: Genome, scale: int) -> Sheet:
    genome = genome.woken()
    form, counts = genome.forms["legend"], poses.WAKING_LEGEND_POSES
    postures = {
        frame: legendary(posture, form.plan, frame.pose, _phase(frame, counts))
        for frame, posture in _postures(form, counts).items()
    }
    overlays = overlay_frames(genome, "legend") if scale == GROUND_SCALE else {}
    return _bodies(genome, "legend", postures, scale) | overlays


def _phase(frame: Frame, counts: dict[str, int]) -> float:
    return tau * frame.number / counts[frame.pose]


def _postures(form: Form, counts: dict[str, int]) -> Postures:
    frames = [Frame(pose, number) for pose, count in counts.items() for number in range(count)]
    posture = (
        avian_posture if form.plan == "avian" else partial(quadruped_posture, gait=form.legs.gait)
    )
    return {frame: posture(frame.pose, _phase(frame, counts)) for frame in frames}


def _bodies(genome: Genome, level: str, postures: Postures, scale: int) -> Sheet:
    """The first posture is the one that is fitted to the level's size."""
    unit_px = _unit_px(genome, level, next(iter(postures.values()))) * scale / GROUND_SCALE
    return {
        frame: retouched(_traced(genome, level, posture, unit_px, scale), unit_px)
        for frame, posture in postures.items()
    }


def _unit_px(genome: Genome, level: str, posture: Posture) -> float:
    """The pixels to a unit that give a posture its level's size on the ground."""
    form = genome.forms[level]
    wanted_px = form.growth.size_px * form.size - OUTLINE_PX
    guess = wanted_px / USUAL_LENGTH
    rows, columns = np.nonzero(_traced(genome, level, posture, guess, GROUND_SCALE).slot)
    return guess * wanted_px / (int(max(np.ptp(rows), np.ptp(columns))) + 1)


def _traced(genome: Genome, level: str, posture: Posture, unit_px: float, scale: int) -> Canvas:
    figure = Figure(genome, level, posture, unit_px, scale)
    with figure.at(scale=figure.unit_m):
        torso = Torso(figure)
        if posture.spin is None:
            _add_animal(figure, torso)
        else:
            _add_ball(figure, torso, posture.spin)
    return trace(figure.model, scale, AWAY if posture.away else TOWARD)


def _add_animal(figure: Figure, torso: Torso) -> None:
    add_torso(figure, torso)
    head = add_head(figure, torso)
    LIMBS[figure.form.plan](figure, torso)
    add_grain(figure, torso, head)


def _add_ball(figure: Figure, torso: Torso, spin: float) -> None:
    hub = BALL_RADIUS * torso.middle
    with figure.at(hub, pitch=-spin), figure.at(-torso.middle):
        _add_animal(figure, torso)
    figure.model.anchor("crown", 2 * hub)
