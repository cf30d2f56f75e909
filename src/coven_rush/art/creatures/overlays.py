"""Eyes and party hats: small sprites that the view lays on a body's anchors."""

from collections.abc import Sequence

from coven_rush.art.canvas import Canvas, Pattern
from coven_rush.art.material import Material
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.genome_kit import Overlays
from coven_rush.content.genomes import Form
from coven_rush.drawing.sprite import Frame, Sheet

EYESHINE = 0.45
HAT_INKS = {
    "p": Material("pink", "#ff5fae", glow=0.2),
    "c": Material("cyan", "#4fe3f0", glow=0.2),
    "y": Material("yellow", "#ffdc4a", glow=0.2),
    "v": Material("violet", "#a566ff", glow=0.2),
    "w": Material("white", "#fff8ec", glow=0.3),
}


def eye_inks(form: Form) -> dict[str, Material]:
    return {
        "o": Material("lash", "#1a1026", outlined=False),
        "i": Material("iris", form.iris, glow=EYESHINE, outlined=False),
        "w": Material("glint", "#ffffff", glow=EYESHINE, outlined=False),
        "r": Material("rage", "#ff2a2a", glow=1.0, outlined=False),
        "b": Material("blush", "#ff8a9e", outlined=False),
    }


def eye_frames(form: Form, overlays: Overlays, faces: Sequence[str]) -> Sheet:
    inks = eye_inks(form)
    sheet = {}
    for face in faces:
        rows = overlays.eyes[form.eyes.look if face == "neutral" else face]
        near_and_far = zip(*(row.split() for row in rows), strict=True)
        for number, eye in enumerate(near_and_far):
            sheet[Frame(face, number)] = stylise(Canvas.of_pattern(Pattern(eye, inks)), FLAT)
    return sheet


def hat_frames(overlays: Overlays) -> Sheet:
    sheet = {}
    for number, rows in enumerate(overlays.hats):
        canvas = Canvas.of_pattern(Pattern(rows, HAT_INKS))
        canvas.origin = (canvas.origin[0], len(rows) - 1)
        sheet[Frame("hat", number)] = stylise(canvas, FLAT)
    return sheet
