"""Fights between bands of young of two species, with the same total strength on each side."""

from statistics import fmean

from msgspec import Struct

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Intent
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Arena

BAND_STRENGTH = 6.0
"""Four boars, six wolves or eight newts."""
APART_M = 26.0
TIMEOUT_S = 90.0
CHECK_STEPS = 30


class FightResult(Struct):
    species: str
    rival: str
    seed: int
    margin: float
    """The fraction of its band's health that is left, less the rival's: above 0 is a win."""


class SpeciesSummary(Struct):
    """How one species fares. The field names are public JSON keys."""

    species: str
    won: int
    lost: int
    drawn: int
    against: dict[str, float]
    """Its mean margin, by rival."""


def fight_later_species(species: str, seed: int, tuning: Tuning) -> list[FightResult]:
    """Fights each species whose name sorts after this one, so that every pair meets once."""
    arena = Arena(seed, tuning)
    rivals = [rival for rival in arena.species if rival > species]
    return [
        FightResult(species, rival, seed, fight_margin(arena, species, rival)) for rival in rivals
    ]


def fight_margin(arena: Arena, species: str, rival: str) -> float:
    game = arena.reset()
    arena.put_witch(aloft=True)
    sides = [State.HAPPY, State.ENRAGED]
    arena.rng.shuffle(sides)
    band = _spawn_band(arena, species, sides[0], east=-APART_M / 2)
    rivals = _spawn_band(arena, rival, sides[1], east=APART_M / 2)
    while game.steps < steps_in(TIMEOUT_S) and _health(band) > 0 and _health(rivals) > 0:
        for _ in range(CHECK_STEPS):
            step(game, [Intent()])
    return _health(band) - _health(rivals)


def summarise_species(species: str, fights: list[FightResult]) -> SpeciesSummary:
    margins: dict[str, list[float]] = {}
    for fight in fights:
        if fight.species == species:
            margins.setdefault(fight.rival, []).append(fight.margin)
        elif fight.rival == species:
            margins.setdefault(fight.species, []).append(-fight.margin)
    all_margins = [margin for each in margins.values() for margin in each]
    return SpeciesSummary(
        species,
        won=sum(margin > 0 for margin in all_margins),
        lost=sum(margin < 0 for margin in all_margins),
        drawn=all_margins.count(0),
        against={rival: round(fmean(margins[rival]), 2) for rival in sorted(margins)},
    )


def _spawn_band(arena: Arena, species: str, side: State, east: float) -> list[Creature]:
    count = max(1, round(BAND_STRENGTH / arena.game.breed(species, Level.YOUNG).strength))
    return [arena.add_creature(species, Level.YOUNG, side, east) for _ in range(count)]


def _health(band: list[Creature]) -> float:
    return fmean(creature.health / creature.breed.health for creature in band)
