"""Values each favour by the same drills with it and without. Field names are public JSON keys."""

from math import inf
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.favours import Favour
from coven_rush.rules.random_streams import random_stream
from coven_rush.tools.balance.arena import NEVER_S, Arena, Loadout
from coven_rush.tools.balance.buff_drills import run_drills
from coven_rush.tools.balance.buff_values import DrillSaving, cost_saving
from coven_rush.tools.balance.leash_drills import run_leash_drills
from coven_rush.tools.balance.siege_drills import run_siege_drills

SPECIES_PER_SEED = 12

FavourNames = tuple[str, ...]


class FavourTrial(NamedTuple):
    held: FavourNames
    seed: int
    costs: dict[str, list[float]]
    """The cost of each round, by drill. Less is better."""


class FavourValue(Struct):
    favour: str
    name: str
    savings: dict[str, DrillSaving]
    helps: bool


def favour_sets_to_try(favours: dict[str, Favour]) -> list[FavourNames]:
    """The first rank of each favour is tried against none, and a duet against its parents."""
    without = [favour.parents for favour in favours.values()]
    with_it = [(*favour.parents, name) for name, favour in favours.items()]
    return list(dict.fromkeys(without + with_it))


def run_favour_trial(held: FavourNames, seed: int, tuning: Tuning) -> FavourTrial:
    arena, loadout = Arena(seed, _undisturbed(tuning)), Loadout(favours=held)
    species = arena.game.species.copy()
    random_stream(seed, "drills").shuffle(species)
    species = species[:SPECIES_PER_SEED]
    costs: dict[str, list[float]] = {}
    for run in (run_drills, run_siege_drills, run_leash_drills):
        costs |= run(arena, loadout, species)
    return FavourTrial(held, seed, costs)


def favour_value(name: str, favour: Favour, trials: list[FavourTrial]) -> FavourValue:
    without, with_it = _costs(favour.parents, trials), _costs((*favour.parents, name), trials)
    savings = {drill: cost_saving(without[drill], with_it[drill]) for drill in without}
    helps = any(saving.sure and saving.share > 0 for saving in savings.values())
    return FavourValue(name, favour.name, savings, helps)


def _undisturbed(tuning: Tuning) -> Tuning:
    """With no offers, no waves but those that a drill lands, and no newcomers."""
    return replace(
        tuning,
        favours=replace(tuning.favours, first_level_buzz=inf),
        waves=replace(tuning.waves, interval_s=NEVER_S, gatecrashers_per_wave=0.0),
        growth=replace(tuning.growth, creatures_per_wave=0.0),
        headliners=replace(tuning.headliners, waves=()),
    )


def _costs(held: FavourNames, trials: list[FavourTrial]) -> dict[str, list[float]]:
    own = sorted((trial for trial in trials if trial.held == held), key=lambda trial: trial.seed)
    return {drill: [cost for trial in own for cost in trial.costs[drill]] for drill in own[0].costs}
