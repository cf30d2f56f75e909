"""The tuning of a chosen night: its pace's, or its island's with its charm and house rules."""

from collections.abc import Mapping
from functools import lru_cache
from math import prod
from typing import get_args

from coven_rush.content.dotted_keys import value_at, with_value
from coven_rush.content.loading import DATA_FOLDER, read_table
from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import PaceName, TourNight
from coven_rush.content.tuning.tuning import Tuning, TuningLayer, pace_tuning, with_layers


def night_tuning(kind: PaceName | TourNight) -> Tuning:
    """As shipped. A player's own tuning goes on top, with `with_layers`."""
    if not isinstance(kind, TourNight):
        return pace_tuning(kind)
    tuning = _island_tuning(kind.island, is_first_night=kind.is_first_night)
    if kind.kit.charm:
        tuning = _scaled(tuning, charms()[kind.kit.charm].scales)
    for name in kind.house_rules:
        tuning = _scaled(tuning, house_rules()[name].scales)
    # Not a power, whose last bit differs between machines.
    crowd_factor = prod([tour_island(kind.island).encore_crowd_factor] * kind.encore)
    return _scaled(tuning, {"waves.gatecrashers_per_wave": crowd_factor})


def shipped_kind(tour: TourNight | None, tuning: Tuning) -> PaceName | TourNight | None:
    """The kind of night that has this tuning as shipped. None if it is the player's own."""
    kinds: tuple[PaceName | TourNight, ...] = (tour,) if tour else get_args(PaceName)
    return next((kind for kind in kinds if same_but_for_assists(tuning, night_tuning(kind))), None)


def same_but_for_assists(tuning: Tuning, other: Tuning) -> bool:
    return with_value(tuning, "knockout.spared", other.knockout.spared) == other


@lru_cache
def _island_tuning(name: str, *, is_first_night: bool) -> Tuning:
    island, shared = tour_island(name), DATA_FOLDER / "tour" / "knobs.toml"
    source = str(DATA_FOLDER / "islands" / f"{name}.toml")
    layers = [TuningLayer(str(shared), read_table(shared)), TuningLayer(source, island.knobs)]
    if is_first_night:
        layers.append(TuningLayer(source, island.first_night_knobs))
    return with_layers(pace_tuning("rush"), layers)


def _scaled(tuning: Tuning, scales: Mapping[str, float]) -> Tuning:
    for key, factor in scales.items():
        value = value_at(tuning, key)
        scaled = round(value * factor) if isinstance(value, int) else value * factor
        tuning = with_value(tuning, key, scaled)
    return tuning
