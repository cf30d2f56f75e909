"""A whole creature in one sprite, for contact sheets and checks."""

from msgspec.structs import replace

from coven_rush.art.canvas import Pattern
from coven_rush.art.creatures.overlays import HAT_INKS
from coven_rush.art.creatures.retouch import retouched
from coven_rush.art.creatures.sheet import _postures, _sunk_postures, _traced, _unit_px
from coven_rush.content.genomes import Genome
from coven_rush.content.postures import Face
from coven_rush.drawing.creature_poses import CREATURE_POSES
from coven_rush.drawing.sprite import GROUND_SCALE, Frame, Sprite


def portrait(
    genome: Genome,
    level: str,
    scale: int = GROUND_SCALE,
    *,
    pose: str = "stand",
    frame: int = 0,
    face: Face = "neutral",
    dressed: bool = False,
) -> Sprite:
    """It faces right and toward the viewer. A legend is on its feet unless it is asleep."""
    postures = _postures(genome.moves[level].common, CREATURE_POSES)
    if level == "legend":
        postures = _sunk_postures(genome.moves[level].common)
    ground_px = _unit_px(genome, level, postures)
    if level == "legend" and Frame(pose) not in postures:
        genome = genome.woken()
        postures = _postures(genome.moves["waking"].waking, CREATURE_POSES)
        ground_px = min(ground_px, _unit_px(genome, level, postures))
    posture = postures[Frame(pose, frame)]
    unit_px = ground_px * scale / GROUND_SCALE
    canvas = _traced(genome, level, replace(posture, face=posture.face or face), unit_px, scale)
    if dressed:
        rows = genome.overlays[genome.forms[level].growth.face_size].hats[0]
        right, down = canvas.anchors["crown"]
        row = canvas.origin[1] + down - len(rows) // 2
        canvas.stamp(Pattern(rows, HAT_INKS), canvas.origin[0] + right, row)
    return retouched(canvas, unit_px)
