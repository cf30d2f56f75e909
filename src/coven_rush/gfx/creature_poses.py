"""The frames of a creature that the art bakes and the view asks for."""

from math import pi

CREATURE_POSES = {
    "stand": 2,
    "walk": 4,
    "wind-up": 1,
    "attack": 1,
    "dance": 4,
    "dazed": 1,
    "asleep": 1,
    "guard": 1,
    "leap": 1,
    "roll": 4,
}
"""The poses of a creature too small for the rig, each with its count of frames."""
SPECIAL_POSES = {"stroll": 4, "swim": 2, "slide": 1}
"""What some animals do in place of one of those. They are baked only for an animal that does."""
REPEATED_FRAMES = {("dance", 2): 0}
"""Whole frames that are not baked, each with the one shown for it. A dance dips twice alike."""
REAR_VIEW_POSES = {"stand": 1, "walk": 2}
BABY_REAR_VIEW_POSES = {"walk": 2}
"""A baby that stops turns round to show its face."""
LEGEND_POSES = {"asleep": 2, "restless": 2}
TREETOP_LEGEND_POSES = {"asleep": 1, "restless": 1}

MIN_RIGGED_PX = 40
RIG_POSES = (*CREATURE_POSES, *SPECIAL_POSES)
HEADING_ANGLES = (-pi / 2, -0.68, -0.16, 0.66, pi / 2)
"""Radians north of east for each heading. A piece's frame number is its heading. All but the
first and last are mirrored, and lean toward the viewer to show more of the face."""
SOUTH, SOUTH_EAST, EAST, NORTH_EAST, NORTH = range(len(HEADING_ANGLES))

TORSOS = ("torso", "travelling-torso")
HEADS = ("head", "fierce-head", "merry-head", "dazed-head")
WING_BEATS = ("wings-down", "wings-level", "wings-up")
ARM_HOLDS = tuple(f"arms-{number}" for number in range(9))
"""A pair of pincers or flippers, held in each of the ways that the animal's poses need."""
FEET = ("fore-foot", "hind-foot")
SPINE_PIECES = tuple(f"growth-{number}" for number in range(14))
"""The pieces that are fitted along a serpent's spine."""
PIECES = (*TORSOS, *HEADS, "tail", *WING_BEATS, *ARM_HOLDS, *FEET, *SPINE_PIECES)
"""The poses of a rigged sheet. It leaves out those that the animal does not need."""
LIMB_TEXTURE = "hide"
"""The pose that holds the textures of a rigged animal's bones, a square each, side by side."""
FAR_LEG_SHADE = -0.55
"""How much darker the legs on an animal's far side are, baked or rigged."""

FACES = ("neutral", "angry", "enraged", "happy", "dizzy", "shut")
EYE_POSES = ("keen", "soft", "round", *FACES[1:])
"""Poses of the overlays, where a neutral face is one of the first three. Frame n goes on the nth
of the eye anchors."""
EYE_ANCHORS = ("near_eye", "far_eye")
FOOT_ANCHORS = tuple(f"foot_{number}" for number in range(8))
FOOT_KINDS = ("hoof", "paw", "claw")
SHOE_HEADINGS = (SOUTH, SOUTH_EAST)
OVERLAY_SIZES = 4
TREETOP_HAT_FRAME = 1
"""In the smallest overlays, this frame of a hat is smaller still. Only a legend outgrows it."""


def shoe_pose(shoe: str, foot_kind: str) -> str:
    return f"{shoe}-on-{foot_kind}"
