"""The poses of a witch that the art bakes and the view asks for, each with its count of frames."""

FLIGHT_POSES = {
    "hover": 4,
    "fly": 4,
    "fly-north": 4,
    "fly-south": 4,
    "strain": 4,
    "throw": 3,
    "hit": 2,
    "drop": 2,
}
IDLE_POSES = {"stretch": 3, "sip": 3, "look-round": 2}
"""What the witch does when she has stood a while. Each is played once, slowly."""
HOVER_IDLE_POSES = {"hover-stretch": 4, "hover-sip": 4, "hover-look-round": 4}
"""The same on her broom. Each is held, and loops so that rotors and flames keep moving."""

TREETOP_POSES = {"dj": 4, "knocked-out": 2, **FLIGHT_POSES, **HOVER_IDLE_POSES}
"""What the player's witch needs in the treetop view, which is never shown before her spell."""
NIGHT_POSES = {"stand": 2, "cast": 4, **IDLE_POSES, **TREETOP_POSES}
"""What she needs in the ground view."""
BEDROOM_POSES = {"stand": 2, "walk": 6, **IDLE_POSES, "dance-sway": 4}
PARTY_POSES = {"dance": 4, "dance-disco": 4, "chat": 2, "cruise": 4}
"""What party witches need on the ground. They fly in "cruise", which has no view from behind."""
PARTY_DANCES = ("dance", "dance-disco")
TREETOP_PARTY_POSES = {"cruise": 4}
WITCH_POSES = {**NIGHT_POSES, **BEDROOM_POSES, **PARTY_POSES}

WITCH_REAR_VIEW_POSES = ("hover", "fly", "throw", "walk")
LOST_HAT = "lost-hat"
"""A pose in the sheet of a hatted witch who can be knocked out: her hat alone, on the ground."""


def dance_of(guest_number: int) -> str:
    """A guest knows one of the dances, and only that one is baked."""
    return PARTY_DANCES[guest_number % len(PARTY_DANCES)]
