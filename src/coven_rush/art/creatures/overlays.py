"""Eyes and party hats: small sprites that the view lays on a body's anchors."""

from coven_rush.art.canvas import Canvas, Pattern
from coven_rush.art.material import Material
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.genomes import Form, Genome
from coven_rush.drawing.creature_poses import FACES
from coven_rush.drawing.sprite import GROUND_SCALE, Frame, Sheet

EYESHINE = 0.45
HAT_INKS = {
    "p": Material("pink", "#ff5fae", glow=0.35),
    "c": Material("cyan", "#4fe3f0", glow=0.35),
    "y": Material("yellow", "#ffdc4a", glow=0.35),
    "v": Material("violet", "#a566ff", glow=0.35),
    "w": Material("white", "#fff8ec", glow=0.35),
}


def _eye_inks(form: Form) -> dict[str, Material]:
    return {
        "o": Material("lash", "#1a1026", outlined=False),
        "i": Material("iris", form.iris, glow=EYESHINE, outlined=False),
        "w": Material("glint", "#ffffff", glow=EYESHINE, outlined=False),
        "r": Material("rage", "#ff2a2a", glow=1.0, outlined=False),
        "b": Material("blush", "#ff8a9e", outlined=False),
    }


def eye_patterns(genome: Genome, level: str, face: str, scale: int) -> list[Pattern]:
    """The near eye and the far one."""
    form = genome.forms[level]
    size = min(form.growth.face_size + form.eyes.wide, len(genome.overlays) - 1)
    look = form.eyes.look if face == "neutral" else face
    if scale == GROUND_SCALE:
        rows = genome.overlays[size].eyes[look]
    elif level == "legend":
        rows = genome.overlays[0].eyes[look]
    else:
        rows = ("i i",) if face == "neutral" else ("o o",)
    near_and_far = zip(*(row.split() for row in rows), strict=True)
    return [Pattern(eye, _eye_inks(form)) for eye in near_and_far]


def overlay_frames(genome: Genome, level: str) -> Sheet:
    sheet = {}
    for face in FACES:
        for number, eye in enumerate(eye_patterns(genome, level, face, GROUND_SCALE)):
            sheet[Frame(face, number)] = stylise(Canvas.of_pattern(eye), FLAT)
    for number, rows in enumerate(genome.overlays[genome.forms[level].growth.face_size].hats):
        canvas = Canvas.of_pattern(Pattern(rows, HAT_INKS))
        canvas.origin = (canvas.origin[0], len(rows) - 1)
        sheet[Frame("hat", number)] = stylise(canvas, FLAT)
    return sheet
