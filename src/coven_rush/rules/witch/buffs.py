"""The buffs that a witch wins from legends. The rules read only their summed modifiers."""

from coven_rush.rules.events import EventKind
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def grant_buff(game: Game, witch: Witch, species: str) -> None:
    """A buff lasts all night. One that is won again adds up like any other, to the caps."""
    witch.buffs.append(species)
    # It takes the place of the same favour, which frees that slot.
    held = witch.favours.pop(species, 0)
    if species in witch.offer:
        witch.offer.remove(species)
    for _ in range(game.tuning.favours.quest_rank - held):
        witch.modifiers = witch.modifiers.plus(game.buffs[species].gives, game.tuning.buff_caps)
    game.emit(EventKind.BUFF_GAINED, witch)
