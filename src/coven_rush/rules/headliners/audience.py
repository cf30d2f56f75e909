"""Which witches a headliner is fighting."""

from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner
from coven_rush.rules.state.witch import Witch


def audience_of(game: Game, headliner: Headliner) -> list[Witch]:
    """The witches on the ground near it, but for any who is trying to lead it off."""
    creature, system, tuning = headliner.creature, headliner.siege, game.tuning.headliners
    near = [
        one for one in game.witches if one.on_ground and creature.gap_to(one) <= tuning.notice_m
    ]
    if system is None:
        return near
    # Far from its soundsystem, it stops only for a witch who is in its way.
    tether = max(tuning.tether_m, system.distance_to(creature.x, creature.y))
    return [one for one in near if system.distance_to(one.x, one.y) <= tether]


def facing_a_headliner(game: Game, witch: Witch) -> bool:
    if not game.headliner_up:
        return False
    return any(not one.won and witch in audience_of(game, one) for one in game.headliners)


def next_target(game: Game, headliner: Headliner) -> Witch | None:
    """Whom its next pattern is aimed at. Those in its reach take turns."""
    creature, audience = headliner.creature, audience_of(game, headliner)
    reached = [one for one in audience if creature.gap_to(one) <= game.tuning.headliners.reach_m]
    if reached:
        return reached[headliner.turns_taken % len(reached)]
    return min(audience, key=creature.gap_to) if audience else None
