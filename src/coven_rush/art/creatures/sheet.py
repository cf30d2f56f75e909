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
    postures = _sunk_postures(form) if level == "legend" else _common_postures(form, scale)
    sheet = _bodies(genome, level, postures, _unit_px(genome, level, postures), scale)
    if scale == GROUND_SCALE and level != "legend":
        sheet |= overlay_frames(genome, level)
    return sheet


def waking_legend_sheet(genome: Genome, scale: int) -> Sheet:
    """It is as large as it was asleep, unless on its feet it would then outgrow its size."""
    asleep_px = _unit_px(genome, "legend", _sunk_postures(genome.forms["legend"]))
    genome = genome.woken()
    form, counts = genome.forms["legend"], poses.WAKING_LEGEND_POSES
    postures = {
        frame: legendary(posture, form.plan, frame.pose, _phase(frame, counts))
        for frame, posture in _postures(form, counts).items()
    }
    overlays = overlay_frames(genome, "legend") if scale == GROUND_SCALE else {}
    unit_px = min(asleep_px, _unit_px(genome, "legend", postures))
    return _bodies(genome, "legend", postures, unit_px, scale) | overlays


def _sunk_postures(form: Form) -> Postures:
    lying = _postures(form, poses.LEGEND_POSES)
    return {frame: replace(posture, hop=-LEGEND_SINKING) for frame, posture in lying.items()}


def _common_postures(form: Form, scale: int) -> Postures:
    if scale != GROUND_SCALE:
        return _postures(form, poses.TREETOP_CREATURE_POSES)
    toward = _postures(form, poses.CREATURE_POSES)
    return toward | {
        frame._replace(away=True): posture.from_behind()
        for frame, posture in toward.items()
        if frame.pose in poses.SEEN_FROM_BEHIND
    }


def _phase(frame: Frame, counts: dict[str, int]) -> float:
    return tau * frame.number / counts[frame.pose]


def _postures(form: Form, counts: dict[str, int]) -> Postures:
    frames = [Frame(pose, number) for pose, count in counts.items() for number in range(count)]
    posture = (
        avian_posture if form.plan == "avian" else partial(quadruped_posture, gait=form.legs.gait)
    )
    return {frame: posture(frame.pose, _phase(frame, counts)) for frame in frames}


def _bodies(genome: Genome, level: str, postures: Postures, ground_px: float, scale: int) -> Sheet:
    unit_px = ground_px * scale / GROUND_SCALE
    return {
        frame: retouched(_traced(genome, level, posture, unit_px, scale), unit_px)
        for frame, posture in postures.items()
    }


def _unit_px(genome: Genome, level: str, postures: Postures) -> float:
    """The pixels to a unit that give the first posture its level's size on the ground."""
    form, posture = genome.forms[level], next(iter(postures.values()))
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
