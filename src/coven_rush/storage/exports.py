"""Files that a player asks for: screenshots, tuning files and logs. Each gets a name of its own."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from coven_rush import __version__
from coven_rush.content.loading import TomlTable, diff_tables
from coven_rush.content.tuning.tuning import Tuning, load_tuning
from coven_rush.content.ui.player_settings import DisplaySettings
from coven_rush.gfx.sprite import Bytes
from coven_rush.storage.atomic_files import write_atomically
from coven_rush.storage.folders import user_folder
from coven_rush.storage.locks import lock_fresh_path


def save_screenshot(pixels: Bytes) -> Path:
    # Imported here, so that it does not delay the game's first frame.
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "png", compress_level=1)
    return _save_new_file("screenshots", "coven-rush", ".png", file.getvalue())


def save_tuning(tuning: Tuning, seed: int, display: DisplaySettings) -> Path:
    """Writes every knob that differs from Classic, whatever the pace of this night."""
    changes: TomlTable = diff_tables(
        msgspec.to_builtins(load_tuning()), msgspec.to_builtins(tuning)
    )
    display_flags = f"--style {display.style}" + (f" --px {display.pixel}" if display.pixel else "")
    heading = (
        f"# Coven Rush {__version__}. To play it again:\n"
        f"# coven-rush --seed {seed} --pace classic {display_flags} --tuning FILE\n"
        f"# Camera glide, which is kept with the settings, was {display.camera_glide:.0%}.\n\n"
    )
    return _save_new_file(
        "tunings", "tuning", ".toml", heading.encode() + msgspec.toml.encode(changes)
    )


def save_log(name: str, entries: Mapping[str, Any]) -> Path:
    text = msgspec.json.format(msgspec.json.encode({"version": __version__, **entries}))
    return _save_new_file("logs", name, ".json", text + b"\n")


def _save_new_file(folder: str, stem: str, suffix: str, data: bytes) -> Path:
    with lock_fresh_path(user_folder() / folder, stem, suffix) as lock:
        write_atomically(lock.path, data)
    return lock.path
