"""The art as PNG files at one pixel to the art pixel, and what has changed since they were made."""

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
from coven_rush.gfx.sprite import Frame, SheetKey, Sprite
from coven_rush.gfx.sprite_styles import Style, styled
from coven_rush.storage.atomic_files import write_whole
from coven_rush.tools.art.batch_baker import Workshop
from coven_rush.tools.art.portrait_jobs import BROOM, HAT, Likeness, OfCreature, OfWitch, draw
from coven_rush.tools.art.subjects import BROOMS, HATS, look_of, tree_sheets

VARIANTS = "all"
"""The folder that holds every baked variant."""
WRITERS = 16
"""Each of thousands of files waits for the disk, so several are written at once."""
Gallery = Mapping[str, Sprite]
"""By the path of each one's file."""


def portraits(workshop: Workshop) -> dict[str, Sprite]:
    orders: dict[str, Likeness] = {
        f"creatures/{species}/{level}.png": OfCreature(species, level)
        for species, level in product(genomes(), LEVELS)
    }
    orders |= {f"hats/{name}.png": OfWitch(look_of(name), HAT) for name in HATS}
    orders |= {f"brooms/{name}.png": OfWitch(look_of(name), BROOM) for name in BROOMS}
    drawn = workshop.each(draw, orders.values(), "Drawing")
    trees = workshop.sheets(tree_sheets())
    tallest = {f"trees/{key.name}.png": sheet[max(sheet)] for key, sheet in trees.items()}
    return {path: drawn[order] for path, order in orders.items()} | tallest


def variants(workshop: Workshop) -> dict[str, Sprite]:
    return {
        path_of(key, frame): sprite
        for key, sheet in workshop.sheets(all_sheet_keys()).items()
        for frame, sprite in sheet.items()
    }


def path_of(key: SheetKey, frame: Frame) -> str:
    # Some file systems take A and a for the same name, and none takes a slash.
    pose = f"u{ord(frame.pose):04x}" if key == sheet_keys.FONT else frame.pose
    folder = "-".join([*re.findall(r"[a-z0-9]+", key.name), f"{key.scale}px"])
    return f"{VARIANTS}/{key.kind}/{folder}/{pose}-{frame.number}{'-away' * frame.away}.png"


def save(gallery: Gallery, folder: Path, style: Style) -> None:
    def save_one(name: str) -> None:
        encoded = BytesIO()
        picture = Image.fromarray(styled(gallery[name], style).painted())
        picture.save(encoded, "PNG", compress_level=3)
        write_whole(folder / name, encoded.getvalue())

    with ThreadPoolExecutor(WRITERS) as writers:
        list(writers.map(save_one, gallery))


def compared(gallery: Gallery, folder: Path, style: Style) -> tuple[int, dict[str, list[str]]]:
    """How many files are the same, and the rest by what has become of them since the export."""
    there = {path.relative_to(folder).as_posix() for path in folder.rglob("*.png")}
    both = sorted(there & set(gallery))
    differing = [name for name in both if not _shows(folder / name, styled(gallery[name], style))]
    added, missing = sorted(set(gallery) - there), sorted(there - set(gallery))
    return len(both) - len(differing), {"differing": differing, "added": added, "missing": missing}


def _shows(path: Path, sprite: Sprite) -> bool:
    try:
        with Image.open(path) as picture:
            return np.array_equal(np.asarray(picture.convert("RGBA")), sprite.painted())
    except OSError:
        return False
