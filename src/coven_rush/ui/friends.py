"""Her friends' names, and where each of them is posted."""

from functools import lru_cache

from coven_rush.content.ui.hud_text_and_colours import friend_names
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.night_queries import runes_of, species_of


def friend_name(game: Game, friend: Creature) -> str:
    """Of any creature that was ever leashed. Once the names run out they come round, numbered."""
    names = _names_in_order(game.island.seed)
    rounds, place = divmod(game.friends.index(friend.id), len(names))
    return f"{names[place]} {rounds + 1}" if rounds else names[place]


def name_with_sigil(game: Game, friend: Creature) -> str:
    return f"<{species_of(game, friend)}> *{friend_name(game, friend)}*"


def friends_by_post(game: Game, witch: Witch) -> dict[int, list[Creature]]:
    """Those whom she has put down, by their runes' areas. The latest post comes first."""
    posts: dict[int, list[Creature]] = {}
    for rune in reversed(runes_of(game, witch)):
        area = game.island.area_at(rune.x, rune.y)
        posts.setdefault(area, []).append(game.creatures[rune.creature])
    return posts


@lru_cache(maxsize=1)
def _names_in_order(seed: int) -> list[str]:
    names = list(friend_names())
    random_stream(seed, "friend-names").shuffle(names)
    return names
