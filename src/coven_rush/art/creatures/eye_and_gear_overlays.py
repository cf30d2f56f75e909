"""Bakes the eyes and party gear that all creatures share, to be drawn at their anchors."""

from dataclasses import replace

from coven_rush.art.canvas import Canvas, PixelPattern
from coven_rush.art.creatures.party_gear import gear_frames
from coven_rush.art.material import Material
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.art.genomes import CreatureForm, Genome
from coven_rush.content.art.party_gear import eyes_by_size
from coven_rush.gfx.creature_poses import EYE_POSES, OVERLAY_SIZES
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sheet, SheetKey

EYESHINE = 0.45
EYE_INKS = {
    # First, since the view dyes an overlay's first material.
    "i": Material("iris", "#ffffff", glow=EYESHINE, outlined=False),
    "o": Material("lash", "#1a1026", outlined=False),
    "w": Material("glint", "#ffffff", glow=EYESHINE, outlined=False),
    "r": Material("rage", "#ff2a2a", glow=1.0, outlined=False),
    "b": Material("blush", "#ff8a9e", outlined=False),
}


def generate_overlays(key: SheetKey) -> Sheet:
    return overlay_sheet(int(key.name))


def overlay_sheet(size: int) -> Sheet:
    return eye_frames(size) | gear_frames(size)


def eye_frames(size: int) -> Sheet:
    return {
        FrameKey(look, number): stylise(Canvas.from_pattern(eye), FLAT)
        for look in EYE_POSES
        for number, eye in enumerate(_split_eyes(eyes_by_size()[size].eyes[look], EYE_INKS))
    }


def eye_size(form: CreatureForm) -> int:
    return min(form.growth.face_size + form.eyes.wide, OVERLAY_SIZES - 1)


def eye_patterns(genome: Genome, level: str, face: str, scale: int) -> list[PixelPattern]:
    """The near eye and the far one, to be stamped into a frame that takes no overlay."""
    form = genome.forms[level]
    look = form.eyes.look if face == "neutral" else face
    if scale == GROUND_SCALE:
        rows = genome.overlays[eye_size(form)].eyes[look]
    elif level == "legend":
        rows = genome.overlays[0].eyes[look]
    else:
        rows = ("i i",) if face == "neutral" else ("o o",)
    return _split_eyes(rows, EYE_INKS | {"i": replace(EYE_INKS["i"], colour=form.iris)})


def _split_eyes(rows: tuple[str, ...], inks: dict[str, Material]) -> list[PixelPattern]:
    return [PixelPattern(eye, inks) for eye in zip(*(row.split() for row in rows), strict=True)]
