"""A recording: the night's setting, a first still, and then a block for each stretch of steps."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from coven_rush.content.errors import Mistake
from coven_rush.content.loading import Table
from coven_rush.content.schema import Record
from coven_rush.storage.migrations import DecodedNight, migrate
from coven_rush.storage.nights.container_format import (
    RECORDING,
    damaged,
    making_sense_of,
    read_blocks,
    record_from,
)
from coven_rush.storage.nights.night_header import Setting, Still, StoredSetting

FINGERPRINT_STEPS = 300

Step = Annotated[int, Meta(ge=0, le=2**31)]


class StoredCallItANight(Record, tag="call-it-a-night"):
    step: Step
    """The clock as it read before the step that took the command."""


class StoredRetune(Record, tag="retune"):
    step: Step
    retuned: Table
    """The knobs that differ from the setting's."""


StoredCommand = StoredCallItANight | StoredRetune


class Stretch(Record):
    """The steps since the stretch before. The first has none, and only holds the opening still."""

    end: Step
    """The clock after its last step."""
    waves: Step
    intents: bytes
    """A table, with a row for each witch at each step."""
    fingerprint: str
    """At its end. It is empty if the game broke in the last step."""
    commands: list[StoredCommand] = field(default_factory=list)
    still: Still | None = None
    """At its end."""


class Recording(NamedTuple):
    path: Path
    version: int
    """Of the format that it was written in."""
    setting: Setting
    opening: Still
    stretches: list[Stretch]
    flaw: str
    """A clause that says why the rest of the file cannot be read, if it cannot."""

    @property
    def start(self) -> int:
        return self.stretches[0].end

    @property
    def end(self) -> int:
        return self.stretches[-1].end

    @property
    def damage(self) -> str:
        return f"{self.path}: this recording is damaged ({self.flaw}), and ends at step {self.end}."

    @property
    def wave_steps(self) -> list[int]:
        pairs = pairwise(self.stretches)
        return [later.end for earlier, later in pairs if later.waves > earlier.waves]


def open_recording(path: Path) -> Recording:
    """As much of it as is whole."""
    version, blocks, flaw = read_blocks(path, RECORDING)
    if len(blocks) < 2:
        raise damaged(path, RECORDING, flaw or "it is cut short")
    with making_sense_of(path, RECORDING):
        header, *rest = (block.decoded(Table) for block in blocks)
        migrate(DecodedNight(header, progress=None, stretches=rest), version)
        setting = Setting(record_from(header, StoredSetting))
        stretches = [record_from(table, Stretch) for table in rest]
        opening = stretches[0].still
        if opening is None:
            raise Mistake("it has no opening snapshot")
        for earlier, later in pairwise(stretches):
            if not 0 < later.end - earlier.end <= FINGERPRINT_STEPS:
                raise Mistake(f"it leaps from step {earlier.end} to step {later.end}")
    return Recording(path, version, setting, opening, stretches, flaw)
