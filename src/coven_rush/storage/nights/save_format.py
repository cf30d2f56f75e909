"""A save's three blocks: a summary, the night's header and the night's progress."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import TomlTable
from coven_rush.content.tour.night_tally import NightTally
from coven_rush.content.world.saved_bot_state import BotCheckpoint
from coven_rush.rules.state.game import Game
from coven_rush.storage.decoded_night import DecodedNight
from coven_rush.storage.migrations import migrate
from coven_rush.storage.nights.container_format import (
    SAVE,
    ContainerContents,
    damaged_error,
    encode_block,
    read_blocks,
    record_from,
    report_decode_errors,
)
from coven_rush.storage.nights.night_header import (
    Keyframe,
    NightHeader,
    StoredNightHeader,
    keyframe_of,
    stored_header,
)

BLOCKS = 3


class SaveSummary(DataRecord):
    """Enough to list the night without unpacking it. Every version's can be read as it is."""

    seed: int
    steps: Annotated[int, Meta(ge=0, le=2**31)]
    waves: Annotated[int, Meta(ge=0, le=2**31)]
    party_over: bool
    island: ContentName | None = None
    """None for a free night."""


class SaveProgress(DataRecord):
    still: Keyframe
    bookmark: BotCheckpoint | None
    """Where the bots go on from, if bots were playing."""
    dreams_seen: tuple[int, ...]
    """The areas whose legends the player has come near, for her map."""
    tally: NightTally | None
    """What the night has counted toward her profile. None if bots were playing."""


class Save(NamedTuple):
    """Taken between two steps. It shares nothing that changes, so any thread may pack it."""

    summary: SaveSummary
    header: StoredNightHeader
    progress: SaveProgress

    def listed_as_unfinished(self) -> "Save":
        return self._replace(summary=replace(self.summary, party_over=False))

    def encode(self) -> bytes:
        return SAVE.header() + b"".join(map(encode_block, self))


class LoadedSave(NamedTuple):
    game: Game
    checkpoint: BotCheckpoint | None


def make_save(
    game: Game,
    header: StoredNightHeader | None = None,
    checkpoint: BotCheckpoint | None = None,
    keyframe: Keyframe | None = None,
    dreams_seen: Iterable[int] = (),
    tally: NightTally | None = None,
) -> Save:
    """Pass a `header` or a `keyframe` that is already made, to save the time of making it."""
    still = keyframe or keyframe_of(game)
    progress = SaveProgress(still, checkpoint, tuple(sorted(dreams_seen)), tally)
    island = game.tour.island if game.tour else None
    summary = SaveSummary(game.island.seed, game.steps, game.waves, game.party_over, island)
    return Save(summary, header or stored_header(game), progress)


def read_summary(path: Path) -> SaveSummary:
    summary, _, _ = _contents(path).blocks
    with report_decode_errors(path, SAVE):
        return summary.decode(SaveSummary)


def open_save(path: Path) -> LoadedSave:
    game, progress = unpack_save(path)
    return LoadedSave(game, progress.bookmark)


def unpack_save(path: Path) -> tuple[Game, SaveProgress]:
    contents = _contents(path)
    with report_decode_errors(path, SAVE):
        header, rest = (block.decode(TomlTable) for block in contents.blocks[1:])
        migrate(DecodedNight(header, rest, segments=[]), contents.version)
        progress = record_from(rest, SaveProgress)
        game = NightHeader(record_from(header, StoredNightHeader)).game_at(progress.still)
    return game, progress


def _contents(path: Path) -> ContainerContents:
    contents = read_blocks(path, SAVE)
    if contents.read_error or len(contents.blocks) < BLOCKS:
        raise damaged_error(path, SAVE, contents.read_error or "it is cut short")
    if len(contents.blocks) > BLOCKS:
        raise damaged_error(path, SAVE, "something has been added to its end")
    return contents
