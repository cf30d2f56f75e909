"""`coven-rush music`: the soundtrack as a WAV file."""

import wave
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

from typer import Option

from coven_rush.cli.command_setup import progress_bar, spec_from_flags
from coven_rush.cli.night_flags import CodeFlag, DailyFlag, EncoreFlag, IslandFlag, NightFlags
from coven_rush.cli.options import PaceFlag, SeedFlag, SetFlag, TuningFlag
from coven_rush.content.user_error import UserError

if TYPE_CHECKING:
    from coven_rush.audio.music_scripts import MusicScript

MIN_SECONDS = 0.1
# A WAV file holds 4 GB.
MAX_SECONDS = 6 * 3600
CHANNELS, BYTES_PER_SAMPLE = 2, 2

WavOutFlag = Annotated[Path, Option("--out", metavar="FILE.wav", help="16-bit stereo at 44.1 kHz.")]
SceneFlag = Annotated[
    str,
    Option(
        "--scene",
        metavar="SCENE",
        help="boot (from the step-off), wave:N, drop, headliner:SPECIES, afterparty, dawn, "
        "night for all of it, or medley for the end of the Tour.",
    ),
]
SecondsFlag = Annotated[
    float | None,
    Option("--seconds", metavar="S", help="How much to write. The whole scene if left out."),
]


def command(
    out: WavOutFlag,
    scene: SceneFlag = "boot",
    seconds: SecondsFlag = None,
    seed: SeedFlag = None,
    pace: PaceFlag = None,
    island: IslandFlag = None,
    encore: EncoreFlag = None,
    daily: DailyFlag = None,
    code: CodeFlag = None,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
) -> None:
    """Write the soundtrack to a WAV file. It needs no sound device.

    Example: coven-rush music --scene wave:3 --seconds 60 --seed 123 --out wave.wav
    """
    from coven_rush.audio.music_scripts import script_for
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import WAV
    from coven_rush.content.tour.night_choice import music_of

    choice = NightFlags(seed, pace, island, encore, daily, code).choice()
    script = script_for(
        scene, spec_from_flags(choice, tuning, settings).tuning, music_of(choice.tour)
    )
    seconds = script.seconds if seconds is None else seconds
    if not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise UserError(
            f"Cannot write {seconds:g} s: give --seconds from {MIN_SECONDS} to {MAX_SECONDS}."
        )
    output = OutputGuard(tuning=tuning).file("--out", out, WAV, needs_suffix=True)

    with output.open() as file:
        _write_wav(file, choice.seed, script, seconds)
    print(f"{out}: {seconds:g} s of {scene}, seed {choice.seed}.")


def _write_wav(file: BinaryIO, seed: int, script: "MusicScript", seconds: float) -> None:
    from coven_rush.audio.dsp.samples import SAMPLE_RATE, frames_in, to_pcm
    from coven_rush.audio.offline_render import render_music

    with wave.open(file, "wb") as wav, progress_bar() as bar:
        wav.setnchannels(CHANNELS)
        wav.setsampwidth(BYTES_PER_SAMPLE)
        wav.setframerate(SAMPLE_RATE)
        wav.setnframes(frames_in(seconds))
        task = bar.add_task("Playing", total=frames_in(seconds))
        for block in render_music(seed, script, seconds):
            wav.writeframesraw(to_pcm(block).tobytes())
            bar.advance(task, len(block))
