"""`coven-rush replay`: watches a recording, or checks it with no window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from coven_rush.cli.command_setup import display_overrides, open_packs, progress_bar
from coven_rush.cli.options import JsonFlag, PackFlag, PixelFlag, QualityFlag, StyleFlag
from coven_rush.content.user_error import UserError

if TYPE_CHECKING:
    from coven_rush.storage.nights.recording_format import Recording

FileArgument = Annotated[Path, Argument(metavar="FILE", help="A recording.", show_default=False)]
VerifyFlag = Annotated[
    bool, Option("--verify", help="Run it with no window, and check every fingerprint.")
]


def command(
    file: FileArgument,
    verify: VerifyFlag = False,
    as_json: JsonFlag = False,
    pixel: PixelFlag = None,
    quality: QualityFlag = None,
    style: StyleFlag = None,
    packs: PackFlag = None,
) -> None:
    """Watch a recorded night, with pause, speed and seeking.

    With --verify it prints what `sim` would, and exits with 1 if the rules part from the recording.

    Example: coven-rush replay night.recording --verify --json
    """
    from coven_rush.storage.nights.recording_format import open_recording

    if as_json and not verify:
        raise UserError("--json prints the result of --verify. Give both, or neither to watch.")
    open_packs(packs)
    recording = open_recording(file)
    if verify:
        _verify(recording, as_json=as_json)
    else:
        _watch(recording, display_overrides(pixel, quality, style))


def _watch(recording: "Recording", overrides: dict[str, object]) -> None:
    from coven_rush.app.launch import open_application
    from coven_rush.cli.output.non_blocking_writer import stderr_in_background
    from coven_rush.screens.replay_screen import ReplayScreen
    from coven_rush.screens.screen import ScreenStack
    from coven_rush.storage.nights.night_header import check_art_installed
    from coven_rush.storage.nights.playback import Playback

    playback = Playback(recording)
    check_art_installed(playback.game, recording.path)
    with stderr_in_background(), open_application(overrides) as application:
        application.run(ScreenStack(ReplayScreen(application.services, playback)))


def _verify(recording: "Recording", *, as_json: bool) -> None:
    from coven_rush.cli.output.night_summary import print_summary
    from coven_rush.session.night_result import NightResult
    from coven_rush.storage.nights.playback import Playback
    from coven_rush.storage.nights.recording_format import FINGERPRINT_STEPS

    if recording.read_error:
        raise UserError(f"{recording.damage_message} Leave out --verify to watch that much.")
    playback = Playback(recording, resync=False)
    with progress_bar() as progress:
        task = progress.add_task("Verifying", total=recording.end - recording.start)
        while not playback.finished:
            for _ in range(FINGERPRINT_STEPS):
                playback.step()
            progress.update(task, completed=playback.position - recording.start)
    faults = [playback.desync_message] if playback.desync_message else []
    result = NightResult.of(playback.game)
    print_summary(result, faults, as_json=as_json, parted_at=playback.desync_step)
