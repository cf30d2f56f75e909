"""Helpers that several commands share: packs, seed ranges, display flags and the progress bar."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from coven_rush import __version__
from coven_rush.cli.options import Quality, StyleChoice
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_SEED

if TYPE_CHECKING:
    from rich.progress import Progress

    from coven_rush.content.tour.night_choice import NightChoice
    from coven_rush.session.night_spec import NightSpec


def version_line() -> str:
    from coven_rush.rules.is_compiled import is_compiled

    return f"coven-rush {__version__} ({'compiled' if is_compiled() else 'plain Python'} rules)"


def seed_range(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,19})-(\d{1,19})", text)
    if match is None or max(int(match[1]), int(match[2])) > MAX_SEED:
        raise UserError(f"--seeds {text!r} is not a range of seeds. Write it like 1-20.")
    first, last = int(match[1]), int(match[2])
    if first > last:
        raise UserError(f"--seeds {text} runs backwards. Write {last}-{first}.")
    return first, last


def open_packs(folders: list[Path] | None) -> None:
    """Loads and validates the packs now, so that a bad one cannot fail a worker in mid-night."""
    from coven_rush.content.packs import use_packs

    use_packs(folders or ())
    if folders:
        from coven_rush.content.validation import validate_areas

        validate_areas()


def spec_from_flags(
    choice: "NightChoice", file: Path | None, settings: list[str] | None, witches: int = 1
) -> "NightSpec":
    from coven_rush.content.tuning.tuning import players_layers
    from coven_rush.session.night_spec import NightSpec

    return NightSpec.of(choice, players_layers(file, settings or ()), witches)


def display_overrides(
    pixel: int | None, quality: Quality | None, style: StyleChoice | None = None
) -> dict[str, object]:
    """The display flags that were given, keyed by the setting that each overrides."""
    flags = {
        "display.pixel": pixel,
        "display.quality": quality and quality.value,
        "display.style": style and style.value,
    }
    return {key: value for key, value in flags.items() if value is not None}


def progress_bar(*, enabled: bool = True) -> "Progress":
    """A progress bar on standard error, hidden unless that is a terminal."""
    from rich.progress import Progress

    from coven_rush.cli.output.console import LiteralConsole

    console = LiteralConsole(stderr=True)
    hidden = not (enabled and console.is_terminal)
    return Progress(console=console, transient=True, disable=hidden, redirect_stdout=False)
