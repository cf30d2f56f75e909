"""The map's list of her friends, by where each is posted."""

from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.friends import friends_by_post, name_with_sigil
from coven_rush.ui.night_queries import place_name

FRIENDS_PER_ENTRY = 4
"""An entry is never split between pages, so a large party takes several."""


def friend_notes(game: Game, witch: Witch) -> list[str]:
    entries = _entries(game, "With you", witch.stack)
    for area, guards in friends_by_post(game, witch).items():
        place = place_name(game, area)
        entries += _entries(game, f"At {place}", [one for one in guards if not one.travelling])
        entries += _entries(game, f"Going to {place}", [one for one in guards if one.travelling])
    return entries


def _entries(game: Game, post: str, friends: list[Creature]) -> list[str]:
    names = [name_with_sigil(game, friend) for friend in friends]
    starts = range(0, len(names), FRIENDS_PER_ENTRY)
    return [f"{post}\n{' '.join(names[start : start + FRIENDS_PER_ENTRY])}" for start in starts]
