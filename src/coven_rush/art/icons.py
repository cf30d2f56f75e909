"""Bakes the icons and the species' sigils."""

import math

import numpy as np

from coven_rush.art.canvas import Canvas, PixelPattern
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.art.ascii_sprites import AsciiSprite, parse_strip
from coven_rush.content.art.sigils import CORE, STROKE, SigilRecord, sigils
from coven_rush.content.ui.icons import Icon, icons
from coven_rush.gfx.pose_names_and_counts import ARROW_HEADINGS, DIAL_STEPS
from coven_rush.gfx.sprite import FrameKey, Sheet, SheetKey, Sprite

OUTLINE_SHADE = "#30285a"
"""Every ink's shadow tone, so that one even, dark line runs round an icon of many colours."""
WHITE = Material("white", "#ffffff", glow=1.0, shadow=OUTLINE_SHADE)

DIAL_RADIUS_PX = 10
DIAL_BAND_PX = (7.5, 9.5)
BARE_WHITE = Material("bare white", "#ffffff", outlined=False)

ARROW_CANVAS_PX = 11
ARROW_TIP_PX = 5.9
"""Ahead of the centre. The notch and the barbs are behind it."""
ARROW_NOTCH_PX = 1.9
ARROW_BARB_PX = 4.4
ARROW_HALF_WIDTH_PX = 3.9

SMOKE_RADII_PX = range(2, 10)
SMOKE = Material("smoke", "#ffffff", shadow="#b0a8d0", outlined=False)


def generate_icons(_key: SheetKey) -> Sheet:
    return icon_sheet(icons())


def generate_sigils(_key: SheetKey) -> Sheet:
    return sigil_sheet(sigils())


def icon_sheet(icons: dict[str, Icon]) -> Sheet:
    sheet: Sheet = {}
    for name, icon in icons.items():
        inks = {
            mark: Material(mark, colour, icon.glow, shadow=OUTLINE_SHADE, outlined=icon.outlined)
            for mark, colour in icon.inks.items()
        }
        for number, rows in enumerate(parse_strip(icon.frames)):
            sheet[FrameKey(name, number)] = _bake_icon(rows, inks)
    for heading in range(ARROW_HEADINGS):
        sheet[FrameKey("arrow", heading)] = _arrow(math.tau * heading / ARROW_HEADINGS)
    for steps in range(DIAL_STEPS + 1):
        sheet[FrameKey("dial", steps)] = _dial(steps)
    for size, radius in enumerate(SMOKE_RADII_PX):
        sheet[FrameKey("billow", size)] = _smoke_puff(radius)
    return sheet


def sigil_sheet(sigils: dict[str, SigilRecord]) -> Sheet:
    sheet: Sheet = {}
    for species, sigil in sigils.items():
        neon = Material("neon", sigil.neon, glow=1.0, shadow=OUTLINE_SHADE)
        sheet[FrameKey(species)] = _bake_icon(sigil.rows, {STROKE: neon, CORE: WHITE})
    return sheet


def _bake_icon(rows: AsciiSprite, inks: dict[str, Material]) -> Sprite:
    return stylise(Canvas.from_pattern(PixelPattern(rows, inks)), FLAT)


def _arrow(angle: float) -> Sprite:
    """A notched arrowhead, drawn afresh at each angle so that its pixels stay square."""
    centre = ARROW_CANVAS_PX // 2
    down, right = np.indices((ARROW_CANVAS_PX, ARROW_CANVAS_PX)) - centre
    ahead = right * math.cos(angle) - down * math.sin(angle)
    toward_barb = np.abs(right * math.sin(angle) + down * math.cos(angle)) / ARROW_HALF_WIDTH_PX
    front_edge = ARROW_TIP_PX - toward_barb * (ARROW_TIP_PX + ARROW_BARB_PX)
    back_edge = -ARROW_NOTCH_PX - toward_barb * (ARROW_BARB_PX - ARROW_NOTCH_PX)

    canvas = Canvas(ARROW_CANVAS_PX, ARROW_CANVAS_PX, origin=(centre, centre))
    canvas.slot[(back_edge <= ahead) & (ahead <= front_edge)] = canvas.slot_of(WHITE)
    canvas.tone[:] = PaletteTone.MID
    return stylise(canvas, FLAT)


def _dial(steps: int) -> Sprite:
    side = 2 * DIAL_RADIUS_PX + 1
    down, right = np.indices((side, side)) - DIAL_RADIUS_PX
    radius, turn = np.hypot(down, right), np.arctan2(right, -down) % math.tau / math.tau
    band = (radius > DIAL_BAND_PX[0]) & (radius < DIAL_BAND_PX[1])
    drawn = band & (turn < steps / DIAL_STEPS) if steps else radius < DIAL_RADIUS_PX + 0.5

    canvas = Canvas(side, side, origin=(DIAL_RADIUS_PX, DIAL_RADIUS_PX))
    canvas.slot[drawn] = canvas.slot_of(BARE_WHITE)
    canvas.tone[:] = PaletteTone.MID
    return stylise(canvas, FLAT)


def _smoke_puff(radius: int) -> Sprite:
    """A lumpy ball of smoke, shaded along its lower right."""
    side = 2 * radius + 3
    down, right = np.indices((side, side)) - radius - 1
    lumpy = radius * (1 + 0.1 * np.cos(3 * np.arctan2(down, right) + radius))
    lit = np.hypot(down + radius / 3, right + radius / 4) < lumpy

    canvas = Canvas(side, side, origin=(radius + 1, radius + 1))
    canvas.slot[np.hypot(down, right) < lumpy] = canvas.slot_of(SMOKE)
    canvas.tone[:] = np.where(lit, PaletteTone.MID, PaletteTone.SHADOW)
    return stylise(canvas, FLAT)
