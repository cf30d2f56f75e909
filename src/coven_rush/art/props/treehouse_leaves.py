"""The great tree's leaves, painted as the forest's are and laid round the modelled house."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.plants.curves import Oval
from coven_rush.art.plants.foliage import Foliage
from coven_rush.art.plants.plant_canvas import PlantCanvas
from coven_rush.art.stylise import StyliseOptions, stylise
from coven_rush.content.art.home_props import TreehouseCrown
from coven_rush.content.art.plants import Plant, plants
from coven_rush.content.art.prop_catalogue import FOLDER
from coven_rush.content.art.tree_crowns import BlobCrown
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.user_error import UserError
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Bytes, Sprite


def add_crown(house: Canvas, options: StyliseOptions, crown: TreehouseCrown, scale: int) -> Sprite:
    """The far leaves go behind everything. The near ones hide the boughs, but not the storeys."""
    bare = stylise(house, options)
    far = _paint_leaves(crown, scale, Foliage.paint_far_side)
    near = _paint_leaves(crown, scale, Foliage.paint_near_side)
    origin = np.max([sprite.origin for sprite in (bare, far, near)], axis=0)
    beyond = np.max([np.subtract(s.texels.shape[1::-1], s.origin) for s in (bare, far, near)], 0)
    width, height = origin + beyond
    texels = np.zeros((height, width, 4), np.uint8)
    palette = np.zeros_like(bare.palette)
    is_built = np.zeros(len(palette), bool)
    free = len(PaletteTone)
    for sprite in (far, bare, near):
        used, layer = _remap_palette(sprite.texels, first=free)
        left, top = origin - sprite.origin
        under = texels[top : top + layer.shape[0], left : left + layer.shape[1]]
        covers = (layer[..., 0] > 0) & ~is_built[under[..., 0]]
        under[covers] = layer[covers]
        entries = slice(free, free + len(used))
        palette[entries] = sprite.palette[used]
        if sprite is bare:
            is_built[entries] = [
                house.materials[i // len(PaletteTone) - 1].name != "bark" for i in used
            ]
        free = entries.stop
    return replace(bare, texels=texels, palette=palette, origin=(int(origin[0]), int(origin[1])))


def _paint_leaves(
    crown: TreehouseCrown, scale: int, paint_side: Callable[[Foliage], None]
) -> Sprite:
    kind = plants().get(crown.leaves_of)
    if kind and not isinstance(kind.crown, BlobCrown):
        # A pack has replaced that tree with a conifer or the like, so use the game's own record.
        kind = read_record(DATA_FOLDER / "plants" / f"{crown.leaves_of}.toml", Plant)
    if not kind or not isinstance(kind.crown, BlobCrown):
        raise UserError(f"{FOLDER}: the treehouse's leaves_of must name a broadleaved plant.")
    blobs = [Oval(np.array(clump.at), np.array(clump.radii_m)) for clump in crown.clumps]
    height = max(float(blob.centre[1] + blob.radii[1]) for blob in blobs)
    canvas = PlantCanvas(height, scale, seeded_rng("great tree"))
    paint_side(Foliage(canvas, kind.crown, blobs))
    canvas.remove_stray_pixels()
    return canvas.to_sprite()


def _remap_palette(texels: Bytes, first: int) -> tuple[Bytes, Bytes]:
    """The palette entries in use, and the texels as they are once those are moved up to `first`."""
    index = texels[..., 0]
    # Whole materials are kept, since a style finds a tone by its position among the four.
    materials = np.unique(index[index > 0] // len(PaletteTone))
    used = (
        (materials[:, None] * len(PaletteTone) + np.arange(len(PaletteTone)))
        .ravel()
        .astype(np.uint8)
    )
    moved = texels.copy()
    moved[..., 0] = np.where(index > 0, first + np.searchsorted(used, index), 0)
    return used, moved
