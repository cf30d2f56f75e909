"""Every colour of the HUD, the menus and the bedroom's panels, named for its role.

The island on the map, the icons and the sigils take their colours from their own data files.
"""

from coven_rush.gfx.colour import BAR_BACKGROUND, rgb

TEXT = rgb("#fff0d8")
MUTED = rgb("#c4bce8")
"""Text and icons that matter less, or lack the focus."""
HIGHLIGHT = rgb("#ffc858")
"""Headings, numbers, trim, and text between asterisks."""
ACCENT = rgb("#ff7ab0")
"""The full part of a bar, the marks of the focus, and the coming wave."""
FRIENDLY = rgb("#78f0d0")
"""What helps the witch: blinks, guards, slowed time, and the tutorial's edge pointer."""
ALARM = rgb("#ff5a48")
FLASH = rgb("#ffffff")
FESTIVE = rgb("#b068f0")
"""Joins the other bright colours in bunting and sparks."""

BACKDROP = rgb("#0e0a22")
"""Shadows, and whatever darkens the scene behind text."""
TRACK = BAR_BACKGROUND
PANEL = rgb("#1a1238")
PANEL_EDGE = rgb("#6a54a8")
ALARM_PANEL = rgb("#c01828")
"""Behind home's alarm, and nothing else."""
WARNING_PANEL = rgb("#3c1028")
FOCUS = rgb("#4a2c78")
"""Behind the row or the button that has the focus."""
SECTION_HEADER = rgb("#382a68")
CHOSEN_TAB = rgb("#9c2c78")
"""The one of a row of tabs or keys that is chosen. It has a gold edge too."""
KEY_FACE = rgb("#5a48a0")
KEY_EDGE = rgb("#b8a8f0")

FAVOUR_COLOURS = {
    "drop": ACCENT,
    "friends": FRIENDLY,
    "soundsystems": rgb("#70b8ff"),
    "witch": rgb("#c898ff"),
    "buff": rgb("#b8e868"),
    "duet": HIGHLIGHT,
    "treat": rgb("#ffb090"),
}
"""The trim of a favour's card, by its group."""
FAVOUR_GROUNDS = {
    "drop": rgb("#781c68"),
    "friends": rgb("#145868"),
    "soundsystems": rgb("#243888"),
    "witch": rgb("#50288c"),
    "buff": rgb("#285c44"),
    "duet": rgb("#a86418"),
    "treat": rgb("#8c3450"),
}
"""Behind the icon on a favour's card."""
PRIZE_COLOURS = {
    "favour": FAVOUR_COLOURS["drop"],
    "charm": FAVOUR_COLOURS["friends"],
    "hat": FAVOUR_COLOURS["witch"],
    "broom": FAVOUR_COLOURS["soundsystems"],
    "keepsake": FAVOUR_COLOURS["treat"],
}
"""The trim of a prize, by its kind."""
PRIZE_GROUNDS = {
    "favour": FAVOUR_GROUNDS["drop"],
    "charm": FAVOUR_GROUNDS["friends"],
    "hat": FAVOUR_GROUNDS["witch"],
    "broom": FAVOUR_GROUNDS["soundsystems"],
    "keepsake": FAVOUR_GROUNDS["treat"],
}
UNWON_PRIZE = rgb("#7068a8")
"""Tints the icon of a prize that is still to win."""
HYPE_LAMPS = (FRIENDLY,) * 4 + (HIGHLIGHT,) * 2 + (ACCENT,) * 2
"""From the foot of the meter."""

FESTIVE_BUNTING = (ACCENT, HIGHLIGHT, FRIENDLY, FESTIVE)
FADED_BUNTING = (PANEL_EDGE, TRACK)

RESULTS_SKIES = {
    "dawn": (rgb("#281c70"), rgb("#8c2c80"), rgb("#e87060"), rgb("#58204e"), BACKDROP),
    "grey_dawn": (rgb("#242844"), rgb("#4c5470"), rgb("#2c3048"), BACKDROP),
    "party_over": (BACKDROP, rgb("#201858"), PANEL, BACKDROP),
}
"""Behind the results, from the top down, by the night's outcome."""
ROUTE_HELD = (rgb("#b84888"), rgb("#c86860"), rgb("#8850c0"))
"""On the results' route, the areas whose soundsystems held take these in turn."""
ROUTE_RUIN = rgb("#403854")
ROUTE_WILD = rgb("#1c3c48")

MAP_MOONLIGHT = (0.5, 0.8, 1.5)
"""Tints a floor's colour before the nearest of the map's colours is chosen for it."""

INK = rgb("#40203c")
"""Writing on paper."""
RED_INK = rgb("#a81c58")
"""Headings on paper, and its text between asterisks."""
VIOLET_INK = rgb("#4c2c98")
FADED_INK = rgb("#80584c")

BOOK_COVER = rgb("#6c2458")
BOOK_GILT = rgb("#dc9c38")
BOOK_PAPER = rgb("#fae6bc")
BOOK_RULE = rgb("#d4b088")
BOOK_SHADE = rgb("#8c5038")
BOOK_RIBBONS = {
    "guests": rgb("#d03884"),
    "prizes": rgb("#208c94"),
    "scores": rgb("#7844c4"),
    "close": rgb("#6c5c98"),
}
SEAL_WAX = rgb("#301c50")
SEAL_RIM = rgb("#7040b0")
SILHOUETTE = rgb("#1c0814")
"""Tints a guest that has not signed the book."""
PHOTO_BORDER = rgb("#fffaf0")
PHOTO_SKY = rgb("#242060")
PHOTO_TREES = rgb("#1a1c48")
PHOTO_FLOOR = rgb("#28385c")
DESK_WALL = rgb("#3c2048")
DESK_TOP = rgb("#50282c")
CANDLELIGHT = rgb("#ffa858")
CANDLE_WAX = (rgb("#fff4dc"), rgb("#f4d8ac"), rgb("#d4a080"))
"""From its lightest."""

SCROLL_PAPER = rgb("#f8e2b0")
SCROLL_PAPER_EDGES = (rgb("#c89868"), rgb("#e8c890"))
"""The paper's two border colours, from the outside in."""
SCROLL_ROLL_BANDS = (rgb("#d8a870"), rgb("#fff4d4"), SCROLL_PAPER, rgb("#dcb078"), rgb("#a87050"))
"""The stripes that shade each rolled end, from its lit side."""
SCROLL_OUTLINE = rgb("#40202c")
SCROLL_STAVE = rgb("#d8b47c")
SCROLL_HANDLE = rgb("#b8683c")
SCROLL_RIBBON = rgb("#e8409c")
SCROLL_RIBBON_LIGHT = rgb("#ff8cc4")
SCROLL_DIMMED = rgb("#58204c")
"""What the paper fades to as it burns."""
SCROLL_EMBER = rgb("#a8488c")
SCROLL_SPARKS = (HIGHLIGHT, ACCENT, TEXT, FESTIVE, FLASH)

CHART_SHUT = rgb("#8c94d8")
"""Tints an island that is shut, so that it lies in shadow."""
CHART_UNMET = rgb("#6c6ca0")
"""Tints the sigil of a species that she has not met."""
CHART_CORD = rgb("#1c1024")
CHART_BULBS = (HIGHLIGHT, ACCENT, FRIENDLY, rgb("#ffa060"))
SAIL_BUTTON = (rgb("#8c2060"), rgb("#d03c88"), SCROLL_RIBBON_LIGHT)
"""Its lower edge, its face and its upper edge."""
