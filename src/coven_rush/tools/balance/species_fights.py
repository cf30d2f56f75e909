"""Even fights: bands of young of two species, each with the same strength in all."""

from statistics import fmean

from msgspec import Struct

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Intent
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Stage

BAND_STRENGTH = 6.0
"""Four boars, six wolves or eight newts."""
APART_M = 26.0
LONGEST_S = 90.0
LOOK_STEPS = 30


class Fight(Struct):
    species: str
    rival: str
    seed: int
    margin: float
    """The share of its band's health that is left, less the rival's: above 0 is a win."""


class Form(Struct):
    """How one species fares. The fields' names are public."""

    species: str
    won: int
    lost: int
    drawn: int
    against: dict[str, float]
    """Its mean margin, by rival."""


def fight_later_species(species: str, seed: int, tuning: Tuning) -> list[Fight]:
    """Against each whose name comes after its own, so that every pair meets once."""
    stage = Stage(seed, tuning)
    rivals = [rival for rival in stage.game.species if rival > species]
    return [Fight(species, rival, seed, margin_of(stage, species, rival)) for rival in rivals]


def margin_of(stage: Stage, species: str, rival: str) -> float:
    game = stage.clear()
    stage.put_witch(aloft=True)
    sides = [State.HAPPY, State.ENRAGED]
    stage.dice.shuffle(sides)
    band = _muster(stage, species, sides[0], east=-APART_M / 2)
    rivals = _muster(stage, rival, sides[1], east=APART_M / 2)
    while game.steps < steps_in(LONGEST_S) and _health(band) > 0 and _health(rivals) > 0:
        for _ in range(LOOK_STEPS):
            step(game, [Intent()])
    return _health(band) - _health(rivals)


def form_of(species: str, fights: list[Fight]) -> Form:
    margins: dict[str, list[float]] = {}
    for fight in fights:
        if fight.species == species:
            margins.setdefault(fight.rival, []).append(fight.margin)
        elif fight.rival == species:
            margins.setdefault(fight.species, []).append(-fight.margin)
    every = [margin for each in margins.values() for margin in each]
    return Form(
        species,
        won=sum(margin > 0 for margin in every),
        lost=sum(margin < 0 for margin in every),
        drawn=every.count(0),
        against={rival: round(fmean(margins[rival]), 2) for rival in sorted(margins)},
    )


def _muster(stage: Stage, species: str, side: State, east: float) -> list[Creature]:
    count = max(1, round(BAND_STRENGTH / stage.game.breed(species, Level.YOUNG).strength))
    return [stage.add(species, Level.YOUNG, side, east) for _ in range(count)]


def _health(band: list[Creature]) -> float:
    return fmean(creature.health / creature.breed.health for creature in band)
