"""Bakes every frame of one species at one level."""

from coven_rush.art.canvas import Canvas, Pattern
from coven_rush.art.material import Material
from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.shapes import Cone, Ellipsoid
from coven_rush.art.modeller.space import vector
from coven_rush.art.modeller.trace import trace
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.genomes import Genome
from coven_rush.drawing import poses
from coven_rush.drawing.sprite import Frame, Sheet

SIZES = {"baby": 0.7, "young": 1.1, "adult": 1.8, "legend": 4.2}


def creature_sheet(genome: Genome, level: str, scale: int) -> Sheet:
    coat = Material("coat", genome.coat)
    model = Model()
    with model.at(vector(), scale=SIZES[level]):
        model.add(Cone(vector(-1, 0, 0.8), vector(0.6, 0, 0.9), 0.6, 0.8), coat)
        model.add(Ellipsoid(vector(1.3, 0, 1.8), 0.7), coat)
        model.anchor("crown", vector(1.3, 0, 2.5))
        model.anchor("near_eye", vector(1.7, -0.5, 2))
    body = stylise(trace(model, scale))
    dot = stylise(Canvas.of_pattern(Pattern(["o"], {"o": Material("eye", "#ffd040")})), FLAT)
    sheet = {
        Frame(pose, number, away): body
        for pose, count in poses.CREATURE_POSES.items()
        for number in range(count)
        for away in (False, True)
    }
    return sheet | {Frame(face, n): dot for face in (*poses.FACES, "hat") for n in range(3)}
