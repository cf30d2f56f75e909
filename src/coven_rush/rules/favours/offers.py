"""Each of the party's levels offers a witch three favours, of which she takes one.

The rules never wait for her choice. It is the session that holds a lone player's night.
"""

from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND, steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.treats import give_treat
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.hype import entranced_near

CARDS: Final = 3
# An offer waits this long after her drop or her last choice, so that it spoils neither.
QUIET_STEPS: Final = 2 * STEPS_PER_SECOND
# And this long after a headliner is won over, so that she sees it join the party.
APPLAUSE_STEPS: Final = 5 * STEPS_PER_SECOND


def update_offer(game: Game, witch: Witch, choice: int) -> None:
    """`choice` is the card that she takes, from 1, or 0 for none."""
    if witch.offer:
        if 1 <= choice <= len(witch.offer):
            take_favour(game, witch, witch.offer[choice - 1])
    elif witch.offers_made < game.party_level and _free_to_choose(game, witch):
        make_offer(game, witch)


def make_offer(game: Game, witch: Witch) -> None:
    witch.offers_made += 1
    pool = [name for name in game.favours if can_take(game, witch, name)]
    weights = [_weight(game, witch, name) for name in pool]
    while pool and len(witch.offer) < CARDS:
        drawn = game.favour_rng.weighted_index(weights)
        witch.offer.append(pool.pop(drawn))
        weights.pop(drawn)
    treats = [name for name, favour in game.favours.items() if favour.group == "treat"]
    game.favour_rng.shuffle(treats)
    witch.offer += treats[: CARDS - len(witch.offer)]
    if witch.offer:
        game.emit(EventKind.FAVOUR_OFFERED, witch)


def take_favour(game: Game, witch: Witch, name: str) -> None:
    favour = game.favours[name]
    witch.offer = []
    witch.chose_at = game.steps
    witch.grace_until = max(witch.grace_until, game.steps + steps_in(game.tuning.favours.grace_s))
    if favour.treat is None:
        add_rank(game, witch, name)
    else:
        give_treat(game, witch, favour.treat)
    game.emit_at(EventKind.FAVOUR_TAKEN, witch.x, witch.y, witch.area, witch.id, name)


def add_rank(game: Game, witch: Witch, name: str) -> None:
    witch.favours[name] = witch.favours.get(name, 0) + 1
    witch.modifiers = witch.modifiers.plus(game.favours[name].gives, game.tuning.buff_caps)


def slots_used(game: Game, witch: Witch) -> int:
    return len([name for name in witch.favours if game.favours[name].takes_slot])


def top_rank(game: Game, witch: Witch, name: str) -> int:
    """The highest that she can reach, given the caps and all else that she holds."""
    favour = game.favours[name]
    most = 1 if favour.group == "duet" else game.tuning.favours.top_rank
    room = witch.modifiers.room_for(favour.gives, game.tuning.buff_caps)
    return min(most, witch.favours.get(name, 0) + room)


def holds(witch: Witch, name: str) -> bool:
    """As a favour, or as a quest's buff."""
    return name in witch.favours or name in witch.buffs


def can_take(game: Game, witch: Witch, name: str) -> bool:
    """A rank that the caps would swallow is never offered, and nor is a treat."""
    favour, rank = game.favours[name], witch.favours.get(name, 0)
    if rank >= top_rank(game, witch, name) or name in witch.buffs:
        return False
    # A pack may hold the buff of a species that has no area, and so no sigil for its card.
    if favour.group == "buff" and name not in game.breeds:
        return False
    if rank == 0 and favour.takes_slot and slots_used(game, witch) >= game.tuning.favours.slots:
        return False
    return all(holds(witch, parent) for parent in favour.parents)


def _free_to_choose(game: Game, witch: Witch) -> bool:
    """An offer never cuts into a trance, or into a headliner's entrance, opening or end."""
    if game.party_over or witch.phase is Phase.KNOCKED_OUT:
        return False
    if game.steps - max(witch.dropped_at, witch.chose_at) < QUIET_STEPS:
        return False
    for headliner in game.headliners:
        if headliner.stage is HeadlinerStage.ENTERING or headliner.stage is HeadlinerStage.OPEN:
            return False
        if headliner.won and game.steps - headliner.stage_began_at < APPLAUSE_STEPS:
            return False
    return not entranced_near(game, witch)


def _weight(game: Game, witch: Witch, name: str) -> float:
    tuning, favour = game.tuning.favours, game.favours[name]
    if favour.group == "duet":
        return tuning.duet_weight
    if name in witch.favours:
        return tuning.held_weight
    for duet in game.favours.values():
        if name in duet.parents and any(holds(witch, parent) for parent in duet.parents):
            return tuning.partner_weight
    return tuning.buff_weight if favour.group == "buff" else 1.0
