"""`coven-rush music`: the soundtrack as a WAV file."""

import wave
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

from typer import Option

from coven_rush.cli.options import Pace, PaceFlag, SeedFlag, SetFlag, TuningFlag, seed_or_random
from coven_rush.cli.shared import progress_bar
from coven_rush.content.errors import Mistake

if TYPE_CHECKING:
    from coven_rush.audio.scripted_mixes import Programme

SHORTEST_S = 0.1
# A WAV file holds 4 GB.
LONGEST_S = 6 * 3600
CHANNELS, BYTES_PER_SAMPLE = 2, 2

OutFlag = Annotated[Path, Option("--out", metavar="FILE.wav", help="16-bit stereo at 44.1 kHz.")]
SceneFlag = Annotated[
    str,
    Option(
        "--scene",
        metavar="SCENE",
        help="boot (from the step-off), wave:N, afterparty, dawn, or night for all of it.",
    ),
]
SecondsFlag = Annotated[
    float | None,
    Option("--seconds", metavar="S", help="How much to write. The whole scene if left out."),
]


def command(
    out: OutFlag,
    scene: SceneFlag = "boot",
    seconds: SecondsFlag = None,
    seed: SeedFlag = None,
    pace: PaceFlag = Pace.CLASSIC,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
) -> None:
    """Write the soundtrack to a WAV file. It needs no sound device.

    Example: coven-rush music --scene wave:3 --seconds 60 --seed 123 --out wave.wav
    """
    from coven_rush.audio.scripted_mixes import programme_for
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_kinds import WAV
    from coven_rush.content.tuning.tuning import load_tuning

    programme = programme_for(scene, load_tuning(pace.value, tuning, settings or ()))
    seconds = programme.seconds if seconds is None else seconds
    if not SHORTEST_S <= seconds <= LONGEST_S:
        raise Mistake(
            f"Cannot write {seconds:g} s: give --seconds from {SHORTEST_S} to {LONGEST_S}."
        )
    output = OutputGuard(tuning=tuning).file("--out", out, WAV, needs_suffix=True)

    seed = seed_or_random(seed)
    with output.open() as file:
        _write(file, seed, programme, seconds)
    print(f"{out}: {seconds:g} s of {scene}, seed {seed}.")


def _write(file: BinaryIO, seed: int, programme: "Programme", seconds: float) -> None:
    from coven_rush.audio.dsp.samples import RATE, as_pcm, frames_in
    from coven_rush.audio.offline_render import record

    with wave.open(file, "wb") as sound, progress_bar() as bar:
        sound.setnchannels(CHANNELS)
        sound.setsampwidth(BYTES_PER_SAMPLE)
        sound.setframerate(RATE)
        sound.setnframes(frames_in(seconds))
        task = bar.add_task("Playing", total=frames_in(seconds))
        for block in record(seed, programme, seconds):
            sound.writeframesraw(as_pcm(block).tobytes())
            bar.advance(task, len(block))
