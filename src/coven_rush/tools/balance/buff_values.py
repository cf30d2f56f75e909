"""Values each buff by the same drills with it and without. The field names are public JSON keys."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec import Struct

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.tools.balance.arena import Arena, Loadout
from coven_rush.tools.balance.buff_drills import DRILLS, run_drills

NO_BUFF = ""
SIGNIFICANT_ERRORS = 3.0
"""A saving is sure above this many standard errors. Chance gives that about once in 700."""


class BuffTrial(NamedTuple):
    species: str
    seed: int
    costs: dict[str, list[float]]
    """The cost of each round, by drill. Less is better."""


class DrillSaving(Struct):
    share: float
    """The saving, as a fraction of the cost without the buff."""
    sure: bool


class BuffValue(Struct):
    species: str
    savings: dict[str, DrillSaving]
    helps: bool


def run_buff_trial(species: str, seed: int, tuning: Tuning) -> BuffTrial:
    loadout = Loadout(buffs=() if species == NO_BUFF else (species,))
    arena = Arena(seed, tuning)
    return BuffTrial(species, seed, run_drills(arena, loadout, herds=arena.species))


def buff_value(species: str, trials: list[BuffTrial]) -> BuffValue:
    savings = {
        drill: cost_saving(_costs(NO_BUFF, drill, trials), _costs(species, drill, trials))
        for drill in DRILLS
    }
    helps = any(saving.sure and saving.share > 0 for saving in savings.values())
    return BuffValue(species, savings, helps)


def _costs(species: str, drill: str, trials: list[BuffTrial]) -> list[float]:
    own = sorted((trial for trial in trials if trial.species == species), key=lambda t: t.seed)
    return [cost for trial in own for cost in trial.costs[drill]]


def cost_saving(without: list[float], with_it: list[float]) -> DrillSaving:
    """Compares the costs round by round, since both runs met the same herd in each."""
    saved = [plain - buffed for plain, buffed in zip(without, with_it, strict=True)]
    mean, error = fmean(saved), stdev(saved) / sqrt(len(saved))
    fraction = mean / fmean(without) if any(without) else 0.0
    return DrillSaving(round(fraction, 3), sure=abs(mean) > SIGNIFICANT_ERRORS * error)
