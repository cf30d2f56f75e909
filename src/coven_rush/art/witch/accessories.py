"""What she wears over her clothes, what she holds, and her familiar."""

from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.witch.broom import Mount
from coven_rush.art.witch.pieces import add_pieces
from coven_rush.art.witch.rig import LEFT, RIGHT
from coven_rush.art.witch.sitting import Sitting
from coven_rush.content.art.witch_kit import trinkets

BREAST = vector(x=0.31, z=0.56)
SEAL = vector(x=-0.15, y=-0.12, z=0.3)
AT_HER_FEET = vector(x=1.6, y=-0.35)
"""East and north of her, whichever way she turns."""


def add_accessories(sitting: Sitting, hands: dict[int, Vector]) -> None:
    look, things = sitting.look, trinkets().things
    worn = {
        "satchel": look.bags.satchel,
        "bum-bag": look.bags.bum_bag,
        "potion-belt": look.bags.potion_belt,
        "hoodie": look.outfit.top == "hoodie",
        "collar": look.cloak.high_collar and look.cloak.style != "none",
    }
    with sitting.at_torso():
        add_pieces(sitting, (piece for name in worn if worn[name] for piece in things[name]))
        emblem = look.outfit.top if look.accessories.amulet == "none" else look.accessories.amulet
        if emblem != "jumper":
            sitting.stamp(sitting.motif(emblem), BREAST, burial=0.15)
    _fill_hands(sitting, hands)


def add_familiar(sitting: Sitting, mount: Mount | None) -> None:
    kind = sitting.look.familiar.kind
    if kit := trinkets().familiars.get(kind):
        with sitting.facing_viewer(mount.place(vector(*mount.kit.perch)) if mount else AT_HER_FEET):
            add_pieces(sitting, kit.pieces)
            sitting.stamp(sitting.motif(kind), vector(*kit.eyes))


def _fill_hands(sitting: Sitting, hands: dict[int, Vector]) -> None:
    held: dict[int, str] = {}
    if sitting.look.accessories.glowsticks:
        held = {RIGHT: "glowstick", LEFT: "glowstick"}
    if sitting.pose.holds:
        held[RIGHT] = sitting.pose.holds
    for side, thing in held.items():
        # A glowstick leans away from her, so that it never crosses her face.
        outward = -1.0 if thing == "glowstick" and hands[side][0] < 0 else 1.0
        with (
            sitting.facing_viewer(hands[side]),
            sitting.model.at(vector(), scale=vector(outward, 1, 1)),
        ):
            add_pieces(sitting, trinkets().things[thing])
            if thing == "letter":
                sitting.stamp(sitting.motif("seal"), SEAL)
