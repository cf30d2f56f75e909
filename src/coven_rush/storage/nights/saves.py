"""A save: three blocks, which hold a summary, the night's setting and how it stands."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from coven_rush.content.loading import Table
from coven_rush.content.schema import Record
from coven_rush.content.world.bot_checkpoints import Bookmark
from coven_rush.rules.state.game import Game
from coven_rush.storage.migrations import DecodedNight, migrate
from coven_rush.storage.nights.container_format import (
    SAVE,
    Contents,
    block_of,
    damaged,
    making_sense_of,
    read_blocks,
    record_from,
)
from coven_rush.storage.nights.night_header import (
    Setting,
    Still,
    StoredSetting,
    still_of,
    stored_setting,
)

BLOCKS = 3


class Summary(Record):
    """Enough to offer the night without unpacking it. It is the same in every version."""

    seed: int
    steps: Annotated[int, Meta(ge=0, le=2**31)]
    waves: Annotated[int, Meta(ge=0, le=2**31)]
    party_over: bool


class Progress(Record):
    still: Still
    bookmark: Bookmark | None
    """If bots were playing."""
    dreams_seen: tuple[int, ...]
    """The areas whose legends the player has come near, for her map."""


class Save(NamedTuple):
    """Taken between two steps. It shares nothing that changes, so any thread may pack it."""

    summary: Summary
    setting: StoredSetting
    progress: Progress

    def packed(self) -> bytes:
        return SAVE.heading() + b"".join(map(block_of, self))


class Opened(NamedTuple):
    game: Game
    bookmark: Bookmark | None


def save_of(
    game: Game,
    setting: StoredSetting | None = None,
    bookmark: Bookmark | None = None,
    still: Still | None = None,
    dreams_seen: Iterable[int] = (),
) -> Save:
    """Whoever has its `setting` or a `still` at hand can spare the frame from making them."""
    summary = Summary(game.island.seed, game.steps, game.waves, game.party_over)
    progress = Progress(still or still_of(game), bookmark, tuple(sorted(dreams_seen)))
    return Save(summary, setting or stored_setting(game), progress)


def read_summary(path: Path) -> Summary:
    summary, _, _ = _contents(path).blocks
    with making_sense_of(path, SAVE):
        return summary.decoded(Summary)


def open_save(path: Path) -> Opened:
    game, progress = unpack_save(path)
    return Opened(game, progress.bookmark)


def unpack_save(path: Path) -> tuple[Game, Progress]:
    contents = _contents(path)
    with making_sense_of(path, SAVE):
        header, rest = (block.decoded(Table) for block in contents.blocks[1:])
        migrate(DecodedNight(header, rest, stretches=[]), contents.version)
        progress = record_from(rest, Progress)
        game = Setting(record_from(header, StoredSetting)).game_at(progress.still)
    return game, progress


def _contents(path: Path) -> Contents:
    contents = read_blocks(path, SAVE)
    if contents.flaw or len(contents.blocks) < BLOCKS:
        raise damaged(path, SAVE, contents.flaw or "it is cut short")
    if len(contents.blocks) > BLOCKS:
        raise damaged(path, SAVE, "something has been added to its end")
    return contents
