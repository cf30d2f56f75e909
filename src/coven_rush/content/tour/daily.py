"""Tonight's party: one night for each UTC date, which every copy of the game works out alike."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from hashlib import sha256

from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import Kit, NightChoice, TourNight, prize_favours
from coven_rush.content.world.areas import AreaType
from coven_rush.content.world.seeds import RANDOM_SEED_LIMIT

DAILY_HOUSE_RULES = 3


def today() -> date:
    return datetime.now(UTC).date()


def daily_night(day: date) -> NightChoice:
    """The islands take turns. Everything else is drawn by the date, so no pack changes it."""
    islands = list(tour_islands())
    island = islands[day.toordinal() % len(islands)]
    drawn = _shuffled(day, house_rules())[:DAILY_HOUSE_RULES]
    rules = tuple(name for name in house_rules() if name in drawn)
    area_types = {name for each in tour_islands().values() for name in each.area_types}
    area_file = DATA_FOLDER / "areas" / f"{_shuffled(day, area_types)[0]}.toml"
    plus_one = read_record(area_file, AreaType).species.name
    kit = Kit(plus_one, _shuffled(day, charms())[0], prize_favours())
    seed = _draw(day, "seed") % RANDOM_SEED_LIMIT
    return NightChoice(seed, TourNight(island, kit, house_rules=rules, daily=day))


def _shuffled(day: date, names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: _draw(day, name))


def _draw(day: date, name: str) -> int:
    return int.from_bytes(sha256(f"{day.isoformat()}/{name}".encode()).digest())
