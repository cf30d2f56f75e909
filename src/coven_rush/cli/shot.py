"""`coven-rush shot`: saves frames of a staged scene from the real renderer."""

import re
from collections.abc import Iterator
from contextlib import closing
from itertools import islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from coven_rush.cli.command_setup import open_packs, progress_bar, spec_from_flags
from coven_rush.cli.night_flags import CodeFlag, DailyFlag, EncoreFlag, IslandFlag, NightFlags
from coven_rush.cli.options import (
    Pace,
    PackFlag,
    PixelFlag,
    Quality,
    QualityFlag,
    SeedFlag,
    SetFlag,
    StyleChoice,
    StyleFlag,
    TuningFlag,
)
from coven_rush.content.user_error import UserError

if TYPE_CHECKING:
    from PIL.Image import Image

    from coven_rush.cli.output.output_file import OutputFile
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.screens.bedroom_room_and_menus import Bedroom
    from coven_rush.screens.screen import Screen

MAX_SIDE_PX = 8192
MAX_FRAMES = 3600

SceneArgument = Annotated[
    str,
    Argument(
        metavar="SCENE",
        help="bedroom, tour, guest-book, ending, "
        "decks, boot, home, fight, siege, legend, angry-legend, load, late, "
        "map, afterparty, dawn, results, drop, favours, forecast, busiest-build, "
        "fight:SPECIES, headliner:SPECIES, ground:AREA or treetops:AREA.",
    ),
]
ScenePaceFlag = Annotated[
    Pace | None,
    Option(
        "--pace",
        help="If left out: Classic, or Rush or the Tour if the scene needs it.",
    ),
]
ShotOutFlag = Annotated[
    Path, Option("--out", metavar="FILE", help="A picture, or with --frames a GIF or a folder.")
]
SizeFlag = Annotated[str, Option("--size", metavar="WxH", help="In screen pixels.")]
FramesFlag = Annotated[
    int | None, Option("--frames", min=1, max=MAX_FRAMES, metavar="N", help="At 30 a second.")
]


def command(
    scene: SceneArgument,
    out: ShotOutFlag,
    size: SizeFlag = "1920x1080",
    frames: FramesFlag = None,
    seed: SeedFlag = None,
    pace: ScenePaceFlag = None,
    island: IslandFlag = None,
    encore: EncoreFlag = None,
    daily: DailyFlag = None,
    code: CodeFlag = None,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
    pixel: PixelFlag = None,
    quality: QualityFlag = Quality.HIGH,
    style: StyleFlag = None,
    packs: PackFlag = None,
) -> None:
    """Save a frame from the real renderer. It needs no display.

    Example: coven-rush shot treetops:fern-forest --seed 123 --out forest.png
    """
    from PIL import Image

    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.tour.profile import Profile
    from coven_rush.gfx.sprite_registry import SpriteRegistry
    from coven_rush.gfx.viewport import Viewport
    from coven_rush.tools.offscreen import OffscreenRenderer
    from coven_rush.tools.staged_scene_stepper import bedroom_frames, scene_frames, screen_frames
    from coven_rush.tools.staged_scenes.registry import (
        BEDROOM,
        SCREEN_SCENES,
        scene_island,
        scene_pace,
    )

    viewport = Viewport.fit(*_parse_size(size), pixel)
    sprites, count = SpriteRegistry(), frames or 1
    open_packs(packs)
    outputs = _outputs(OutputGuard(tuning=tuning, packs=packs), out, frames)
    if all(flag is None for flag in (pace, island, encore, daily, code)):
        island = Profile().next_island() if scene == BEDROOM else scene_island(scene)
    choice = NightFlags(seed, pace, island, encore, daily, code).choice(Pace(scene_pace(scene)))
    game = spec_from_flags(choice, tuning, settings).new_game()
    sequence: Iterator[Screen | Bedroom]
    if scene == BEDROOM:
        sequence = bedroom_frames(choice, sprites, viewport)
    elif scene in SCREEN_SCENES:
        sequence = screen_frames(scene, sprites, viewport)
    else:
        sequence = scene_frames(game, scene, sprites, viewport)
    renderer = OffscreenRenderer(
        sprites, low_quality=quality is Quality.LOW, style=(style or StyleChoice.BOLD).value
    )
    with closing(renderer), progress_bar() as bar:
        wanted: Iterator[Screen | Bedroom] = islice(sequence, count)
        tracked = bar.track(wanted, count, description="Rendering")
        images = (Image.fromarray(renderer.capture(each, viewport)) for each in tracked)
        _save(images, outputs, frames)


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,4})[xX]([0-9]{1,4})", text)
    if match is None or not all(1 <= int(side) <= MAX_SIDE_PX for side in match.groups()):
        raise UserError(f"--size {text}: write it like 1280x720, each from 1 to {MAX_SIDE_PX}.")
    return int(match[1]), int(match[2])


def _outputs(guard: "OutputGuard", out: Path, frames: int | None) -> list["OutputFile"]:
    """One file, or one for each frame."""
    from coven_rush.cli.output.output_file import report_write_errors
    from coven_rush.content.file_type_detection import GIF, JPEG, PNG

    if frames is None:
        return [guard.file("--out", out, PNG, JPEG, GIF, needs_suffix=True)]
    with report_write_errors("--out", out):
        is_folder = not out.suffix or out.is_dir()
    if is_folder:
        guard.folder("--out", out)
        return guard.images("--out", out, (f"{number:04}.png" for number in range(frames)))
    if out.suffix.lower() not in GIF.suffixes:
        raise UserError(f"--out {out}: with --frames, name a .gif file or a folder.")
    return [guard.file("--out", out, GIF)]


def _save(images: Iterator["Image"], outputs: list["OutputFile"], frames: int | None) -> None:
    from coven_rush.content.file_type_detection import GIF
    from coven_rush.tools.staged_scene_stepper import FRAMES_PER_S

    if frames and outputs[0].kind == GIF:
        # A GIF counts in hundredths of a second, so its frames last 30 or 40 ms by turns.
        ends = [round(100 * frame / FRAMES_PER_S) * 10 for frame in range(frames + 1)]
        lengths_ms = [end - start for start, end in pairwise(ends)]
        outputs[0].write_image(
            next(images), save_all=True, append_images=images, duration=lengths_ms, loop=0
        )
    else:
        for image, output in zip(images, outputs, strict=True):
            output.write_image(image)
