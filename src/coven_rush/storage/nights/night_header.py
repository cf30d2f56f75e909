"""What saves and recordings both hold: all that is fixed for a night, and stills of the rest."""

from pathlib import Path

import msgspec

from coven_rush import __version__
from coven_rush.content.art.genomes import genomes
from coven_rush.content.errors import Mistake
from coven_rush.content.loading import Table, changes_from, overlaid, to_record
from coven_rush.content.schema import Record
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.fauna import Fauna
from coven_rush.rules.island.land import HOME
from coven_rush.rules.snapshot.restoring.whole import restored
from coven_rush.rules.snapshot.whole import snapshot
from coven_rush.rules.state.game import Game
from coven_rush.storage.nights.stored_island import StoredIsland, island_from, stored_island


class StoredSetting(Record):
    release: str
    """Of the game that wrote the file."""
    island: StoredIsland
    tuning: Table
    """Every knob, as the night began."""
    fauna: Fauna

    def __post_init__(self) -> None:
        names = [species.name for species in self.fauna.species]
        if len(set(names)) < len(names):
            raise ValueError("it lists a species twice")
        if lacking := self.island.species - (self.fauna.buffs.keys() & set(names)):
            raise ValueError(f"it lacks the species or the buff of {min(lacking)!r}")


class Still(Record):
    """A night between two steps."""

    snapshot: bytes
    retuned: Table = msgspec.field(default_factory=dict)
    """The knobs that differ from the setting's."""


def stored_setting(game: Game) -> StoredSetting:
    knobs = msgspec.to_builtins(game.first_tuning)
    return StoredSetting(__version__, stored_island(game.island), knobs, game.fauna)


def still_of(game: Game) -> Still:
    return Still(snapshot(game), retuning(game, game.tuning))


def retuning(game: Game, tuning: Tuning) -> Table:
    if tuning is game.first_tuning:
        return {}
    return changes_from(msgspec.to_builtins(game.first_tuning), msgspec.to_builtins(tuning))


class Setting:
    """A stored setting made ready, in which any of the night's stills can be brought to life."""

    def __init__(self, stored: StoredSetting) -> None:
        self.release = stored.release
        self.island = island_from(stored.island)
        self._fauna = stored.fauna
        self._knobs = stored.tuning
        self._first_tuning = to_record(self._knobs, Tuning, "its tuning")

    def tuning(self, retuned: Table) -> Tuning:
        if not retuned:
            return self._first_tuning
        return to_record(overlaid(self._knobs, retuned), Tuning, "its tuning")

    def game_at(self, still: Still) -> Game:
        return restored(
            still.snapshot,
            island=self.island,
            fauna=self._fauna,
            first_tuning=self._first_tuning,
            tuning=self.tuning(still.retuned),
        )


def check_it_can_be_shown(game: Game, path: Path) -> None:
    """The rules need nothing but the file. A picture needs the looks, which are not in it."""
    installed = area_types()
    types = {area.type for area in game.island.areas if area.id != HOME}
    species = set(game.species) - genomes().keys()
    missing = [f"the area type {name}" for name in sorted(types - installed.keys())]
    missing += [f"the species {name}" for name in sorted(species)]
    if missing:
        raise Mistake(
            f"{path}: this night needs what is not installed: {', '.join(missing)}. "
            "Add the pack that it was played with."
        )
