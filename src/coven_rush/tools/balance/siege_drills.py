"""Drills for the favours that work on sieges. Each stages one, and adds up what it costs."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from coven_rush.bots.one_task_bot import OneTaskBot
from coven_rush.bots.strategies import novice
from coven_rush.bots.tasks.fight_besiegers import fight_besiegers_in_sight
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.island.geometry import ORIGIN
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Arena, Loadout

BAND_M = 25.0
WITCH_M = -20.0
FAR_DROP_S = 8.0
"""By then the besiegers have met her guards."""
RASH_SKILL = novice.SKILL._replace(swerves=True)
"""A novice who goes in close, where a bot that cannot swerve would keep away."""
YOUNG_AND_ADULT = (Level.YOUNG, Level.ADULT)


class WitchRole(Enum):
    FIGHTS = auto()
    FIGHTS_RASHLY = auto()
    STAYS_HOME = auto()
    DROPS_AT_HOME = auto()


@dataclass
class SiegeCosts:
    """The first four are summed over time, so they differ even where both fights end alike."""

    unwon: float = 0.0  # The empty share of each besieger's meter.
    loose: float = 0.0  # The besiegers who are not dancing.
    strength: float = 0.0  # The share of its health that each besieger has left.
    wounds: float = 0.0  # The share of its health that each friend has lost.
    hits: float = 0.0  # On the witch.
    harm: float = 0.0  # To the soundsystem.


class StagedSiege(NamedTuple):
    role: WitchRole
    band: tuple[Level, ...]
    seconds: float
    reported: tuple[str, ...]
    """Fields of `SiegeCosts`. Each one more would give luck another chance to pass a favour."""
    hype: float = 0.0
    guards: tuple[Level, ...] = ()
    escort: tuple[Level, ...] = ()


SIEGES = {
    "pair": StagedSiege(
        WitchRole.FIGHTS,
        band=YOUNG_AND_ADULT,
        seconds=30.0,
        reported=("unwon", "loose"),
        hype=0.8,
        escort=(Level.BABY, Level.BABY),
    ),
    "crowd": StagedSiege(
        WitchRole.FIGHTS,
        band=YOUNG_AND_ADULT * 4,
        seconds=15.0,
        reported=("loose", "wounds"),
        hype=1.0,
        escort=(Level.YOUNG, Level.YOUNG),
    ),
    "scrum": StagedSiege(
        WitchRole.FIGHTS_RASHLY,
        band=(Level.YOUNG,) * 6,
        seconds=30.0,
        reported=("unwon", "hits"),
        hype=0.6,
    ),
    "holding": StagedSiege(
        WitchRole.STAYS_HOME,
        band=YOUNG_AND_ADULT,
        seconds=30.0,
        reported=("strength", "wounds"),
        hype=1.0,
        guards=YOUNG_AND_ADULT,
    ),
    "relay": StagedSiege(
        WitchRole.DROPS_AT_HOME,
        band=YOUNG_AND_ADULT * 2,
        seconds=20.0,
        reported=("loose", "strength", "wounds"),
        hype=1.0,
        guards=(Level.ADULT, Level.ADULT),
    ),
    # Too few to reach the most damage that a soundsystem takes, which would hide a saving.
    "unguarded": StagedSiege(
        WitchRole.STAYS_HOME, band=YOUNG_AND_ADULT * 2, seconds=30.0, reported=("strength", "harm")
    ),
}


def run_siege_drills(arena: Arena, loadout: Loadout, bands: list[str]) -> dict[str, list[float]]:
    """The cost of each round, by drill. Each species in `bands` besieges the friends of another."""
    sides = list(zip(bands, [*bands[1:], bands[0]], strict=True))
    drills = {}
    for name, siege in SIEGES.items():
        rounds = [_play(arena, loadout, siege, band, friends) for band, friends in sides]
        for cost in siege.reported:
            drills[f"{name}_{cost}"] = [getattr(costs, cost) for costs in rounds]
    return drills


def _play(
    arena: Arena, loadout: Loadout, siege: StagedSiege, band_species: str, friend_species: str
) -> SiegeCosts:
    game = arena.start_drill(loadout)
    friends = _stage_friends(arena, siege, friend_species)
    band = [arena.add_creature(band_species, level, State.WILD, BAND_M) for level in siege.band]
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    game.witches[0].hype = siege.hype
    intent = _stage_witch(arena, siege.role)
    costs = SiegeCosts()
    while game.seconds < siege.seconds:
        for event in step(game, [intent(game)]):
            costs.hits += event.kind is EventKind.WITCH_HIT
        _add_step(costs, band, friends)
    costs.harm = sum(system.full_health - system.health for system in game.soundsystems)
    return costs


def _stage_friends(arena: Arena, siege: StagedSiege, species: str) -> list[Creature]:
    """A baby of the place dances beside them, as at most stones."""
    arena.add_creature(species, Level.BABY, State.HAPPY, east=0.0)
    guards = arena.add_friends(species, siege.guards)
    for guard in reversed(guards):
        scene_setup.place_sigil(arena.game, arena.game.witches[0], guard.x, guard.y)
    return guards + arena.add_friends(species, siege.escort)


def _stage_witch(arena: Arena, role: WitchRole) -> Callable[[Game], Intent]:
    """Puts her in her place, and returns what steers her."""
    game, stone = arena.game, arena.area.stone
    if role is WitchRole.STAYS_HOME or role is WitchRole.DROPS_AT_HOME:
        scene_setup.put_witch(game, game.witches[0], ORIGIN.x, ORIGIN.y)
        return _drop_when_due if role is WitchRole.DROPS_AT_HOME else lambda _: Intent()
    scene_setup.put_witch(game, game.witches[0], stone.x + WITCH_M, stone.y, aloft=True)
    if role is WitchRole.FIGHTS_RASHLY:
        return OneTaskBot(arena.island.seed, fight_besiegers_in_sight, RASH_SKILL).intent
    return OneTaskBot(arena.island.seed, fight_besiegers_in_sight).intent


def _drop_when_due(game: Game) -> Intent:
    due = game.seconds >= FAR_DROP_S and game.witches[0].hype == 1.0
    return Intent(buttons=Button.DROP) if due else Intent()


def _add_step(costs: SiegeCosts, band: list[Creature], friends: list[Creature]) -> None:
    for foe in band:
        if foe.state is State.ENRAGED and foe.about:
            costs.unwon += STEP_S * (1.0 - foe.meter / foe.breed.letters)
            costs.loose += STEP_S * (foe.activity is not Activity.ENTRANCED)
            costs.strength += STEP_S * foe.health / foe.breed.health
    for friend in friends:
        health_share = friend.health / friend.breed.health if friend.about else 0.0
        costs.wounds += STEP_S * (1.0 - health_share)
