"""Her expressions, as pixels: a full set for close to, and a spare one for far off."""

from coven_rush.art.canvas import Pattern
from coven_rush.art.material import Material
from coven_rush.content.looks import Face
from coven_rush.content.witch_poses import Expression

FULL_FACE_SCALE = 9
"""The least scale at which her head has room for the full set."""
GLINT = Material("glint", "#ffffff")

# The marks are lashes (#), glint (o), eye (e), blush (b) and lips (m).
FULL: dict[Expression, str] = {
    "smile": """
        ###...###
        .o#...o#.
        .ee...ee.
        bb.....bb
        ....mm...
    """,
    "keen": """
        ###...###
        .o#...o#.
        .ee...ee.
        bb.....bb
        ....mm...
    """,
    "bliss": """
        .........
        .##...##.
        #..#.#..#
        bb.....bb
        ....mm...
    """,
    "cheer": """
        ###...###
        .o#...o#.
        .ee...ee.
        bb.mmm.bb
        ....mm...
    """,
    "wince": """
        ##.....##
        ..#...#..
        ##.....##
        b..mmm..b
        ...mmm...
    """,
    "dizzy": """
        #.#...#.#
        .#.....#.
        #.#...#.#
        .........
        ....mm...
    """,
}
SPARE: dict[Expression, str] = dict.fromkeys(
    FULL,
    """
        .#..#.
        .#..#.
        b....b
""",
)


def face_pattern(face: Face, expression: Expression, scale: int) -> Pattern:
    faces = FULL if scale >= FULL_FACE_SCALE else SPARE
    inks = {
        "#": Material("lashes", face.lashes),
        "o": GLINT,
        "e": Material("eyes", face.eyes),
        "b": Material("blush", face.blush),
        "m": Material("lips", face.lips),
    }
    return Pattern(faces[expression].split(), inks)
