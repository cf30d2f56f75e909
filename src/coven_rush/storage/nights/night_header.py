"""What saves and recordings both hold: a header of all that is fixed for a night, and keyframes."""

from pathlib import Path

import msgspec

from coven_rush import __version__
from coven_rush.content.art.genomes import genomes
from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import TomlTable, diff_tables, merge_tables, to_record
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.favours import favours
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.content.world.rules_content import Fauna
from coven_rush.rules.island.island import HOME
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.snapshot.restoring.restore_game import restore_game
from coven_rush.rules.state.game import Game
from coven_rush.storage.nights.stored_island import StoredIsland, island_from, stored_island


class StoredNightHeader(DataRecord):
    release: str
    """The version of the game that wrote the file."""
    island: StoredIsland
    tuning: TomlTable
    """Every knob, as the night began."""
    fauna: Fauna
    tour: TourNight | None

    def __post_init__(self) -> None:
        names = [species.name for species in self.fauna.species]
        if len(set(names)) < len(names):
            raise ValueError("it lists a species twice")
        if missing := self.island.species - (self.fauna.buffs.keys() & set(names)):
            raise ValueError(f"it lacks the species or the buff of {min(missing)!r}")
        if missing := set(self.fauna.support_acts) - (headliner_acts().keys() & set(names)):
            raise ValueError(f"its support act {min(missing)!r} is not a known headliner")
        island = tour_islands().get(self.tour.island) if self.tour else None
        if island and island.headliner not in self.fauna.acts:
            raise ValueError("it lacks its island's headliner")


class Keyframe(DataRecord):
    """The changing state of a night, taken between two steps."""

    snapshot: bytes
    retuned: TomlTable = msgspec.field(default_factory=dict)
    """The knobs that differ from the header's tuning."""


def stored_header(game: Game) -> StoredNightHeader:
    knobs = msgspec.to_builtins(game.first_tuning)
    return StoredNightHeader(__version__, stored_island(game.island), knobs, game.fauna, game.tour)


def keyframe_of(game: Game) -> Keyframe:
    return Keyframe(snapshot(game), tuning_changes(game, game.tuning))


def tuning_changes(game: Game, tuning: Tuning) -> TomlTable:
    if tuning is game.first_tuning:
        return {}
    return diff_tables(msgspec.to_builtins(game.first_tuning), msgspec.to_builtins(tuning))


class NightHeader:
    """A stored header with its island and tuning built, which turns any keyframe into a Game."""

    def __init__(self, stored: StoredNightHeader) -> None:
        self.release = stored.release
        self.island = island_from(stored.island)
        self._fauna, self._tour = stored.fauna, stored.tour
        self._knobs = stored.tuning
        self._first_tuning = to_record(self._knobs, Tuning, "its tuning")

    def tuning(self, retuned: TomlTable) -> Tuning:
        if not retuned:
            return self._first_tuning
        return to_record(merge_tables(self._knobs, retuned), Tuning, "its tuning")

    def game_at(self, keyframe: Keyframe) -> Game:
        return restore_game(
            keyframe.snapshot,
            island=self.island,
            fauna=self._fauna,
            first_tuning=self._first_tuning,
            tuning=self.tuning(keyframe.retuned),
            tour=self._tour,
        )


def check_art_installed(game: Game, path: Path) -> None:
    """Refuses a night whose art is not installed. A file holds enough to run it, but no art."""
    installed = area_types()
    types = {area.type for area in game.island.areas if area.id != HOME}
    species = set(game.species) - genomes().keys()
    missing = [f"the area type {name}" for name in sorted(types - installed.keys())]
    missing += [f"the species {name}" for name in sorted(species)]
    missing += [f"the favour {name}" for name in sorted(game.fauna.favours.keys() - favours())]
    missing += game.tour.missing_content if game.tour else []
    if missing:
        raise UserError(
            f"{path}: this night needs what is not installed: {', '.join(missing)}. "
            "Add the pack that it was played with."
        )
