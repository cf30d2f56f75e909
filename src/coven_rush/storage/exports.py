"""Files that a player asks for: screenshots, tuning files and logs. Each gets a name of its own."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from coven_rush import __version__
from coven_rush.content.loading import Table, changes_from
from coven_rush.content.tuning.tuning import Tuning, load_tuning
from coven_rush.content.ui.settings import Display
from coven_rush.gfx.sprite import Bytes
from coven_rush.storage.atomic_files import write_whole
from coven_rush.storage.folders import players_folder
from coven_rush.storage.locks import lock_fresh_path


def keep_screenshot(picture: Bytes) -> Path:
    # Kept off the way to the first frame.
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(picture).save(file, "png", compress_level=1)
    return _keep("screenshots", "coven-rush", ".png", file.getvalue())


def keep_tuning(tuning: Tuning, seed: int, display: Display) -> Path:
    """All that differs from Classic, whatever the pace of this night."""
    changes: Table = changes_from(msgspec.to_builtins(load_tuning()), msgspec.to_builtins(tuning))
    looks = f"--style {display.style}" + (f" --px {display.pixel}" if display.pixel else "")
    heading = (
        f"# Coven Rush {__version__}. To play it again:\n"
        f"# coven-rush --seed {seed} --pace classic {looks} --tuning FILE\n"
        f"# Camera glide, which is kept with the settings, was {display.camera_glide:.0%}.\n\n"
    )
    return _keep("tunings", "tuning", ".toml", heading.encode() + msgspec.toml.encode(changes))


def keep_log(name: str, entries: Mapping[str, Any]) -> Path:
    text = msgspec.json.format(msgspec.json.encode({"version": __version__, **entries}))
    return _keep("logs", name, ".json", text + b"\n")


def _keep(folder: str, stem: str, suffix: str, data: bytes) -> Path:
    with lock_fresh_path(players_folder() / folder, stem, suffix) as lock:
        write_whole(lock.path, data)
    return lock.path
