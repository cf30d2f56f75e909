"""Bakes every frame of one species at one level."""

from dataclasses import replace
from math import tau

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.avian import add_avian_limbs
from coven_rush.art.creatures.avian_postures import avian_posture
from coven_rush.art.creatures.figure import Figure
from coven_rush.art.creatures.grain import add_grain
from coven_rush.art.creatures.head import add_head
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


def creature_sheet(genome: Genome, level: str, scale: int) -> Sheet:
    frames = _frames(level, scale)
    unit_px = _unit_px(genome, level, frames[0]) * scale / GROUND_SCALE
    sheet = {
        frame: retouched(_traced(genome, level, frame, unit_px, scale), unit_px) for frame in frames
    }
    if scale == GROUND_SCALE and level != "legend":
        sheet |= overlay_frames(genome, level)
    return sheet


def _frames(level: str, scale: int) -> list[Frame]:
    counts = poses.CREATURE_POSES if scale == GROUND_SCALE else poses.TREETOP_CREATURE_POSES
    if level == "legend":
        counts = poses.LEGEND_POSES
    frames = [Frame(pose, number) for pose, count in counts.items() for number in range(count)]
    if scale == GROUND_SCALE:
        frames += [f._replace(away=True) for f in frames if f.pose in poses.SEEN_FROM_BEHIND]
    return frames


def _unit_px(genome: Genome, level: str, frame: Frame) -> float:
    """The pixels to a unit that give a frame its level's size on the ground."""
    form = genome.forms[level]
    wanted_px = form.growth.size_px * form.size - OUTLINE_PX
    guess = wanted_px / USUAL_LENGTH
    rows, columns = np.nonzero(_traced(genome, level, frame, guess, GROUND_SCALE).slot)
    return guess * wanted_px / (int(max(np.ptp(rows), np.ptp(columns))) + 1)


def _posture(form: Form, frame: Frame) -> Posture:
    phase = tau * frame.number / poses.CREATURE_POSES[frame.pose]
    if form.plan == "avian":
        posture = avian_posture(frame.pose, phase)
    else:
        posture = quadruped_posture(frame.pose, phase, form.legs.gait)
    return posture.from_behind() if frame.away else posture


def _traced(genome: Genome, level: str, frame: Frame, unit_px: float, scale: int) -> Canvas:
    form = genome.forms[level]
    posture = _posture(form, frame)
    if level == "legend":
        posture = replace(posture, hop=-LEGEND_SINKING)
    figure = Figure(genome, level, posture, unit_px, scale)
    with figure.at(scale=figure.unit_m):
        torso = Torso(figure)
        add_torso(figure, torso)
        head = add_head(figure, torso)
        LIMBS[form.plan](figure, torso)
        add_grain(figure, torso, head)
    return trace(figure.model, scale, AWAY if frame.away else TOWARD)
