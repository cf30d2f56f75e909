"""Finding guards: enough for the gatecrashers that the next wave will draw, or all there are."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.guards import (
    defenders,
    gatecrash_at,
    gather,
    might,
    might_wanted,
    post,
)
from coven_rush.bots.errands.inviting import court
from coven_rush.bots.errands.sigils import take
from coven_rush.bots.errands.stones import FORESIGHT_WAVES, REVISIT_WAVES, invite_all
from coven_rush.bots.errands.travel import draw_near, way_to
from coven_rush.bots.errands.waiting import hurry_on
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.rules.island.geometry import distance
from coven_rush.rules.island.land import Area
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.ley_line import seconds_to_wave
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.witch.letters import invitable

# Time to fly out, win a few friends and bring them back.
RECRUITING_S: Final = 45.0
# Time to fetch friends who need no inviting. They have until the gatecrashers come to walk over.
FETCHING_S: Final = 10.0
# The most might that she brings in one trip.
LOAD_MIGHT: Final = 10.0
# An area that she has just picked over has nobody more to give for this long.
PICKED_OVER_S: Final = 240.0


class Need:
    """The might that a stone lacks against its gatecrashers, who are of the species `enemy`."""

    def __init__(self, area: Area, enemy: str, short: float) -> None:
        self.area = area
        self.enemy = enemy
        self.short = short


def short_of_guards(player: Player) -> Need | None:
    """At the next stone."""
    game = player.game
    stones = player.eyes.stones_ahead(1)
    gatecrash = gatecrash_at(game, stones[0]) if stones else None
    if gatecrash is None:
        return None
    area, enemy = stones[0], game.island.areas[gatecrash.origin].species
    short = might_wanted(game, area) - might(game, _able(player, defenders(player, area), enemy))
    return Need(area, enemy, short) if short > 0.0 else None


def guard_next_stone(player: Player) -> Errand | None:
    need = short_of_guards(player)
    if need is None:
        return None
    game, area, enemy, short = player.game, need.area, need.enemy, need.short
    in_hand = might(game, _able(player, player.witch.stack, enemy))
    load = min(short, LOAD_MIGHT)
    if in_hand < load and seconds_to_wave(game) > FETCHING_S:
        ground = _recruiting_ground(player, area, enemy)
        if ground is not None:
            return _recruit(player, ground, might(game, player.witch.stack) + load - in_hand)
    return post(player, area.stone, short, against=enemy) if in_hand > 0.0 else None


def hurry_once_guarded(player: Player) -> Errand | None:
    return None if short_of_guards(player) else hurry_on(player)


def enlist_all(player: Player, area: Area) -> Errand:
    """Invites an area's natives, babies too, and leashes all but the last."""
    yield from draw_near(player, area.stone, OVERLOOK_M)
    while wild := [one for one in player.eyes.natives(area) if invitable(one)]:
        court(player, area, min(wild, key=lambda one: one.breed.letters - one.meter))
        yield
    player.memory.won_at_wave[area.id] = player.game.waves
    # The biggest first, so that the one left for the legend is the least missed.
    for friend in sorted(player.eyes.natives(area), key=lambda one: -int(one.level)):
        if not is_last_native(player.game, friend):
            yield from take(player, friend)


def _able(player: Player, creatures: list[Creature], enemy: str) -> list[Creature]:
    return [one for one in creatures if player.game.species[one.breed.species] != enemy]


def _recruit(player: Player, ground: Area, band: float) -> Errand:
    yield from draw_near(player, ground.stone, OVERLOOK_M)
    yield from invite_all(player, ground, band)
    yield from gather(player, ground, leave=0.0, band=band)
    player.memory.won_at_wave[ground.id] = player.game.waves
    if might(player.game, player.witch.stack) < band:
        player.memory.put_off(_recruiting_in(ground), PICKED_OVER_S)


def _recruiting_ground(player: Player, needy: Area, enemy: str) -> Area | None:
    """The handiest of the areas where friends stand idle, or where the wild have bred."""
    game, memory = player.game, player.memory
    island = game.island
    busy = [system.area for system in player.eyes.alarms()]
    beyond = island.route[len(game.soundsystems) + FORESIGHT_WAVES * len(game.witches) :]
    if seconds_to_wave(game) < RECRUITING_S:
        beyond = []
    # The newest soundsystems may have their gatecrashers still to beat.
    settled = [system.area for system in game.soundsystems[: -len(game.witches)]]
    grounds = [
        area
        for area in [island.areas[id] for id in settled + beyond if id not in busy]
        if area.species != enemy
        and not memory.is_put_off(_recruiting_in(area))
        and (defenders(player, area) or (area.id in beyond and _regrown(player, area)))
    ]
    if not grounds:
        return None
    return min(
        grounds, key=lambda area: way_to(player, area.stone) + distance(area.stone, needy.stone)
    )


def _regrown(player: Player, area: Area) -> bool:
    return player.memory.waves_since_won(area) >= REVISIT_WAVES


def _recruiting_in(area: Area) -> str:
    return f"recruiting in {area.id}"
