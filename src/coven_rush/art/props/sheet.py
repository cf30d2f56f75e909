"""Bakes every frame of a prop."""

from coven_rush.art.material import Material
from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.shapes import Box
from coven_rush.art.modeller.space import vector
from coven_rush.art.modeller.trace import trace
from coven_rush.art.stylise import stylise
from coven_rush.drawing.sprite import Frame, Sheet

RIG = {"whole": 2, "damaged": 2, "ruined": 1}
BLOCKS = {
    "treehouse": ({"back": 1}, vector(9, 6, 20)),
    "dancefloor": ({"base": 1}, vector(24, 24, 0.1)),
    "ring-stone": ({"stone": 3}, vector(1.4, 0.8, 2.4)),
    "speaker": (RIG, vector(2.4, 1.6, 3.6)),
    "runestone": ({"dark": 3, "lit": 3}, vector(2.6, 1, 5)),
    "soundsystem": (RIG, vector(9, 3, 8)),
    "lantern": ({"stand": 3}, vector(0.4, 0.4, 4)),
    "balloons": ({"stand": 3}, vector(0.4, 0.4, 4)),
    "mirror-ball": ({"spin": 4}, vector(2, 2, 2)),
    "boulder": ({"stand": 4}, vector(2, 2, 1.5)),
    "standing-stone": ({"stand": 4}, vector(2, 1, 4)),
    "log": ({"stand": 4}, vector(4, 1, 1)),
}


def prop_sheet(name: str, scale: int) -> Sheet:
    poses, size = BLOCKS[name]
    model = Model()
    model.add(Box(vector(z=size[2] / 2), size), Material("block", "#a08070"))
    model.anchor("dj", vector(y=-4, z=3.5))
    block = stylise(trace(model, scale, turn=0))
    sheet = {Frame(pose, number): block for pose, count in poses.items() for number in range(count)}
    for owner, pose in (("treehouse", "front"), ("dancefloor", "tile")):
        if name == owner:
            sheet[Frame(pose)] = prop_sheet("log", scale)[Frame("stand")]
    return sheet
