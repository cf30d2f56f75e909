"""Models what the witch wears over her clothes, what she holds, and her familiar."""

from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.witch.broom import BroomModel
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.piece_shapes import add_pieces
from coven_rush.art.witch.rig import LEFT, RIGHT
from coven_rush.content.art.witch_parts import trinkets

BREAST = vector(x=0.31, z=0.56)
SEAL = vector(x=-0.15, y=-0.12, z=0.3)
FAMILIAR_ON_GROUND = vector(x=1.6, y=-0.35)
"""East and north of the witch, whichever way she turns."""


def add_accessories(builder: WitchBuilder, hands: dict[int, Vector]) -> None:
    look, items = builder.look, trinkets().things
    worn = {
        "satchel": look.bags.satchel,
        "bum-bag": look.bags.bum_bag,
        "potion-belt": look.bags.potion_belt,
        "hoodie": look.outfit.top == "hoodie",
        "collar": look.cloak.high_collar and look.cloak.style != "none",
    }
    with builder.at_torso():
        add_pieces(builder, (piece for name in worn if worn[name] for piece in items[name]))
        emblem = look.outfit.top if look.accessories.amulet == "none" else look.accessories.amulet
        if emblem != "jumper":
            builder.stamp(builder.motif(emblem), BREAST, hidden_depth=0.15)
    _add_held_items(builder, hands)


def add_familiar(builder: WitchBuilder, broom: BroomModel | None) -> None:
    kind = builder.look.familiar.kind
    if kit := trinkets().familiars.get(kind):
        with builder.facing_viewer(
            broom.place(vector(*broom.kit.perch)) if broom else FAMILIAR_ON_GROUND
        ):
            add_pieces(builder, kit.pieces)
            builder.stamp(builder.motif(kind), vector(*kit.eyes))


def _add_held_items(builder: WitchBuilder, hands: dict[int, Vector]) -> None:
    held: dict[int, str] = {}
    if builder.look.accessories.glowsticks:
        held = {RIGHT: "glowstick", LEFT: "glowstick"}
    if builder.pose.holds:
        held[RIGHT] = builder.pose.holds
    for side, item in held.items():
        # A glowstick leans away from her, so that it never crosses her face.
        outward = -1.0 if item == "glowstick" and hands[side][0] < 0 else 1.0
        with (
            builder.facing_viewer(hands[side]),
            builder.model.at(vector(), scale=vector(outward, 1, 1)),
        ):
            add_pieces(builder, trinkets().things[item])
            if item == "letter":
                builder.stamp(builder.motif("seal"), SEAL)
