"""Bakes every frame of one species at one level."""

import numpy as np
from msgspec.structs import replace

from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.animal import add_animal
from coven_rush.art.creatures.figure import Figure
from coven_rush.art.creatures.overlays import overlay_frames
from coven_rush.art.creatures.retouch import retouched
from coven_rush.art.modeller.trace import AWAY, TOWARD, trace
from coven_rush.content.genomes import Genome
from coven_rush.content.postures import CYCLE_STEPS, Cycle, Posture
from coven_rush.drawing import creature_poses as poses
from coven_rush.drawing.sprite import GROUND_SCALE, Frame, Sheet

USUAL_LENGTH = 4.0
"""Of a whole animal, in a genome's units: the first guess when fitting it to its size."""
OUTLINE_PX = 2
LEGEND_SINKING = 0.14

Postures = dict[Frame, Posture]


def creature_sheet(genome: Genome, level: str, scale: int) -> Sheet:
    cycles = genome.moves[level].common
    postures = _sunk_postures(cycles) if level == "legend" else _common_postures(cycles, scale)
    sheet = _bodies(genome, level, postures, _unit_px(genome, level, postures), scale)
    if scale == GROUND_SCALE and level != "legend":
        sheet |= overlay_frames(genome, level)
    return sheet


def waking_legend_sheet(genome: Genome, scale: int) -> Sheet:
    """It is as large as it was asleep, unless on its feet it would then outgrow its size."""
    asleep_px = _unit_px(genome, "legend", _sunk_postures(genome.moves["legend"].common))
    genome = genome.woken()
    postures = _postures(genome.moves["waking"].waking, poses.WAKING_LEGEND_POSES)
    overlays = overlay_frames(genome, "legend") if scale == GROUND_SCALE else {}
    unit_px = min(asleep_px, _unit_px(genome, "legend", postures))
    return _bodies(genome, "legend", postures, unit_px, scale) | overlays


def _sunk_postures(cycles: dict[str, Cycle]) -> Postures:
    lying = _postures(cycles, poses.LEGEND_POSES)
    return {frame: replace(each, hop=each.hop - LEGEND_SINKING) for frame, each in lying.items()}


def _common_postures(cycles: dict[str, Cycle], scale: int) -> Postures:
    if scale != GROUND_SCALE:
        return _postures(cycles, poses.TREETOP_CREATURE_POSES)
    toward = _postures(cycles, poses.CREATURE_POSES)
    return toward | {
        frame._replace(away=True): posture.from_behind()
        for frame, posture in toward.items()
        if frame.pose in poses.SEEN_FROM_BEHIND
    }


def _postures(cycles: dict[str, Cycle], counts: dict[str, int]) -> Postures:
    return {
        Frame(pose, number): cycles[pose][number * CYCLE_STEPS // count]
        for pose, count in counts.items()
        for number in range(count)
    }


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
        add_animal(figure)
    return trace(figure.model, scale, AWAY if posture.away else TOWARD)
