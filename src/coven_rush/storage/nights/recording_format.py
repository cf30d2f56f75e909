"""A recording's blocks: the night's header, a first keyframe, and then segments of steps."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import TomlTable
from coven_rush.content.user_error import UserError
from coven_rush.storage.decoded_night import DecodedNight
from coven_rush.storage.migrations import migrate
from coven_rush.storage.nights.container_format import (
    RECORDING,
    damaged_error,
    read_blocks,
    record_from,
    report_decode_errors,
)
from coven_rush.storage.nights.night_header import Keyframe, NightHeader, StoredNightHeader

FINGERPRINT_STEPS = 300

StepCount = Annotated[int, Meta(ge=0, le=2**31)]


class StoredCallItANight(DataRecord, tag="call-it-a-night"):
    step: StepCount
    """The clock as it read before the step that took the command."""


class StoredRetune(DataRecord, tag="retune"):
    step: StepCount
    retuned: TomlTable
    """The knobs that differ from the header's tuning."""


StoredCommand = StoredCallItANight | StoredRetune


class RecordingSegment(DataRecord):
    """The steps since the segment before. The first has none, and holds the first keyframe."""

    end: StepCount
    """The game's step count after the segment's last step."""
    waves: StepCount
    intents: bytes
    """A table, with a row for each witch at each step."""
    fingerprint: str
    """The game's fingerprint at the segment's end, or "" if the last step crashed."""
    commands: list[StoredCommand] = field(default_factory=list)
    still: Keyframe | None = None
    """A keyframe of the game at the segment's end."""


class Recording(NamedTuple):
    path: Path
    version: int
    """The version of the format that the file was written in."""
    header: NightHeader
    first_keyframe: Keyframe
    segments: list[RecordingSegment]
    read_error: str
    """A clause that says why the rest of the file cannot be read, if it cannot."""

    @property
    def start(self) -> int:
        return self.segments[0].end

    @property
    def end(self) -> int:
        return self.segments[-1].end

    @property
    def damage_message(self) -> str:
        return (
            f"{self.path}: this recording is damaged ({self.read_error}), "
            f"and ends at step {self.end}."
        )

    @property
    def wave_steps(self) -> list[int]:
        pairs = pairwise(self.segments)
        return [later.end for earlier, later in pairs if later.waves > earlier.waves]


def open_recording(path: Path) -> Recording:
    """Reads a recording as far as any damage."""
    version, blocks, read_error = read_blocks(path, RECORDING)
    if len(blocks) < 2:
        raise damaged_error(path, RECORDING, read_error or "it is cut short")
    with report_decode_errors(path, RECORDING):
        header, *rest = (block.decode(TomlTable) for block in blocks)
        migrate(DecodedNight(header, progress=None, segments=rest), version)
        night_header = NightHeader(record_from(header, StoredNightHeader))
        segments = [record_from(table, RecordingSegment) for table in rest]
        first_keyframe = segments[0].still
        if first_keyframe is None:
            raise UserError("it has no opening snapshot")
        for earlier, later in pairwise(segments):
            if not 0 < later.end - earlier.end <= FINGERPRINT_STEPS:
                raise UserError(f"it leaps from step {earlier.end} to step {later.end}")
    return Recording(path, version, night_header, first_keyframe, segments, read_error)
