"""Her expressions, as pixels: a full set for close to, and a spare one for far off."""

from coven_rush.art.canvas import Pattern
from coven_rush.art.material import Material
from coven_rush.art.witch.dyes import dyed
from coven_rush.content.looks import Look
from coven_rush.content.witch_poses import Expression

FULL_FACE_SCALE = 9
"""The least scale at which her head has room for the full set."""

# The marks are hair (h), lashes (#), glint (o), eye (e), blush (b) and lips (m).
FULL_FRINGE = """
    hhhhhhhhhh
    hhhhhh.hhh
    h..hh....h
"""
FULL: dict[Expression, str] = {
    "smile": """
        .##....##.
        .##....##.
        .eo....eo.
        bb.m..m.bb
        ....mm....
    """,
    "keen": """
        ###....###
        .##....##.
        .eo....eo.
        bb.m..m.bb
        ....mm....
    """,
    "bliss": """
        ..........
        .##....##.
        #..#..#..#
        bb......bb
        ....mm....
    """,
    "cheer": """
        .##....##.
        .##....##.
        .eo....eo.
        bb.mmmm.bb
        ....mm....
    """,
    "wince": """
        ##......##
        ..#....#..
        ##......##
        b...mm...b
        ....mm....
    """,
    "dizzy": """
        #.#....#.#
        .#......#.
        #.#....#.#
        ..........
        ....mm....
    """,
}
SPARE_FRINGE = """
    hhhhhhhh
    h..hh..h
"""
SPARE: dict[Expression, str] = {
    "smile": """
        .#....#.
        .#....#.
        b..mm..b
    """,
    "keen": """
        .#....#.
        .#....#.
        b..mm..b
    """,
    "bliss": """
        ........
        ##....##
        b..mm..b
    """,
    "cheer": """
        .#....#.
        .#.mm.#.
        b..mm..b
    """,
    "wince": """
        #......#
        .#....#.
        #..mm..#
    """,
    "dizzy": """
        ........
        ##....##
        ...mm...
    """,
}


def face_pattern(look: Look, expression: Expression, scale: int) -> Pattern:
    fringe, faces = (FULL_FRINGE, FULL) if scale >= FULL_FACE_SCALE else (SPARE_FRINGE, SPARE)
    return Pattern((fringe + faces.get(expression, faces["smile"])).split(), _inks(look))


def eye_in_profile(look: Look) -> Pattern:
    return Pattern(rows=("#", "#", "e"), inks=_inks(look))


def _inks(look: Look) -> dict[str, Material]:
    face = look.face
    return {
        "h": dyed("hair", look.hair.colour),
        "#": Material("lashes", "#34143c"),
        "o": Material("glint", "#48d8d0"),
        "e": Material("eyes", face.eye_colour),
        "b": Material("blush", "#ff9494"),
        "m": Material("lips", face.lip_colour),
    }
