"""What the card of an offered favour says."""

from typing import NamedTuple

from coven_rush.content.world.favours import FavourGroup
from coven_rush.rules.favours.offers import holds, top_rank
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.throws import adds_copies
from coven_rush.ui.favours.held import favour_icon

GROUP_NOTES = {
    "buff": "A legend's buff",
    "drop": "For the drop, your\nbig move in a fight",
    "friends": "For your friends",
    "soundsystems": "For soundsystems",
    "witch": "For you",
    "treat": "Takes no slot",
}


class CardFace(NamedTuple):
    group: FavourGroup
    tag: str
    icon: str
    title: str
    says: str
    rank: int
    """The rank that it would become."""
    ranks: int
    """How many it has, or 0 if it has no ranks to tell apart."""
    note: str


def card_face(game: Game, witch: Witch, name: str) -> CardFace:
    favour, rank = game.favours[name], witch.favours.get(name, 0) + 1
    if favour.takes_slot:
        tag, ranks = "New" if rank == 1 else f"Rank {rank}", top_rank(game, witch, name)
    else:
        tag, ranks = favour.group.capitalize(), 0
    icon, note = favour_icon(game, name), _note(game, witch, name)
    return CardFace(favour.group, tag, icon, favour.name, favour.says, rank, ranks, note)


def _note(game: Game, witch: Witch, name: str) -> str:
    favour = game.favours[name]
    if favour.parents:
        return "\n".join(_with_icon(game, parent) for parent in favour.parents)
    if not holds(witch, name):
        for duet in game.favours.values():
            held = [parent for parent in duet.parents if holds(witch, parent)]
            if name in duet.parents and held:
                return f"*Opens a duet* with\n{_with_icon(game, held[0])}"
    copy_share = game.tuning.buffs.copy_share
    if copy_share < 1.0 and adds_copies(favour.gives):
        return f"Each extra letter\ncounts for {copy_share:.0%}"
    return GROUP_NOTES[favour.group]


def _with_icon(game: Game, name: str) -> str:
    return f"<{favour_icon(game, name)}> {game.favours[name].name}"
