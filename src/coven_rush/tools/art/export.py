"""Exports sprites as unscaled PNG files, and compares the art with an earlier export."""

import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from coven_rush.assets.generators import all_sheet_keys
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey, SheetKey, Sprite
from coven_rush.gfx.sprite_restyling import Style, apply_style
from coven_rush.storage.atomic_files import write_atomically
from coven_rush.tools.art.batch_baker import BatchBaker
from coven_rush.tools.art.lookup_by_name import BROOMS, HATS, look_of, tree_sheet_keys
from coven_rush.tools.art.portrait_jobs import (
    BROOM,
    HAT,
    CreatureJob,
    PortraitJob,
    WitchJob,
    draw_portrait,
)

VARIANTS = "all"
"""The folder that holds every baked variant."""
WRITER_THREADS = 16
"""Each of thousands of files waits for the disk, so several are written at once."""
SpritesByPath = Mapping[str, Sprite]
"""Sprites by the path of their file within the export."""


def portraits(baker: BatchBaker) -> dict[str, Sprite]:
    jobs: dict[str, PortraitJob] = {
        f"creatures/{species}/{level}.png": CreatureJob(species, level)
        for species, level in product(genomes(), LEVELS)
    }
    jobs |= {f"hats/{name}.png": WitchJob(look_of(name), HAT) for name in HATS}
    jobs |= {f"brooms/{name}.png": WitchJob(look_of(name), BROOM) for name in BROOMS}
    drawn = baker.map(draw_portrait, jobs.values(), "Drawing")
    trees = baker.bake_sheets(tree_sheet_keys())
    tallest = {f"trees/{key.name}.png": sheet[max(sheet)] for key, sheet in trees.items()}
    return {path: drawn[job] for path, job in jobs.items()} | tallest


def variants(baker: BatchBaker) -> dict[str, Sprite]:
    return {
        path_of(key, frame): sprite
        for key, sheet in baker.bake_sheets(all_sheet_keys()).items()
        for frame, sprite in sheet.items()
    }


def path_of(key: SheetKey, frame: FrameKey) -> str:
    # Some file systems take A and a for the same name, and none takes a slash.
    pose = f"u{ord(frame.pose):04x}" if key == sheet_keys.FONT else frame.pose
    folder = "-".join([*re.findall(r"[a-z0-9]+", key.name), f"{key.scale}px"])
    return f"{VARIANTS}/{key.kind}/{folder}/{pose}-{frame.number}{'-away' * frame.away}.png"


def save(images: SpritesByPath, folder: Path, style: Style) -> None:
    def save_one(name: str) -> None:
        encoded = BytesIO()
        image = Image.fromarray(apply_style(images[name], style).to_rgba())
        image.save(encoded, "PNG", compress_level=3)
        write_atomically(folder / name, encoded.getvalue())

    with ThreadPoolExecutor(WRITER_THREADS) as writers:
        list(writers.map(save_one, images))


def compare_export(
    images: SpritesByPath, folder: Path, style: Style
) -> tuple[int, dict[str, list[str]]]:
    """Returns how many files are the same, and the names of those differing, added or missing."""
    on_disk = {path.relative_to(folder).as_posix() for path in folder.rglob("*.png")}
    both = sorted(on_disk & set(images))
    differing = [
        name for name in both if not _file_matches(folder / name, apply_style(images[name], style))
    ]
    added, missing = sorted(set(images) - on_disk), sorted(on_disk - set(images))
    return len(both) - len(differing), {"differing": differing, "added": added, "missing": missing}


def _file_matches(path: Path, sprite: Sprite) -> bool:
    try:
        with Image.open(path) as image:
            return np.array_equal(np.asarray(image.convert("RGBA")), sprite.to_rgba())
    except OSError:
        return False
