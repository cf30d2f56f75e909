"""The rules of the art check. Each yields a sentence for every way in which it is broken."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations, pairwise

import numpy as np
from PIL import Image
from scipy import ndimage

from coven_rush.gfx.sprite import Floats, FrameKey, Mask, Sheet, Sprite
from coven_rush.gfx.sprite_restyling import LINE, LUMA, MID, TONES

MIN_GROWTH = {"young": 1.3, "adult": 1.55, "legend": 2.1}
"""The least ratio of each level's longer side to that of the level before."""
SILHOUETTE_PX = 24
MIN_DIFFERENCE = 0.15
MIN_BRIGHTNESS_GAP = 0.15
FOOT_PX = 2
"""How far round a tree's origin its foot is taken to reach."""
MAX_FLECK_PX = 5
"""One pixel and its outline."""
MAX_SPRITES = 6000
MAX_MB = 160


def check_growth(levels: Mapping[str, Sprite]) -> Iterator[str]:
    """`levels` runs from the baby to the legend."""
    for (younger, small), (older, large) in pairwise(levels.items()):
        growth = max(large.texels.shape[:2]) / max(small.texels.shape[:2])
        if growth < MIN_GROWTH[older]:
            yield f"the {older} is {growth:.2f} times the {younger}, under {MIN_GROWTH[older]}"


def check_silhouettes(species: Mapping[str, Sprite]) -> Iterator[str]:
    shapes = {name: _silhouette(sprite) for name, sprite in species.items()}
    for (one, shape), (other, other_shape) in combinations(shapes.items(), 2):
        difference = 1 - (shape & other_shape).sum() / (shape | other_shape).sum()
        if difference < MIN_DIFFERENCE:
            yield f"{one} and {other} differ by {difference:.3f}, under {MIN_DIFFERENCE}"


def _silhouette(sprite: Sprite) -> Mask:
    """The sprite's shape, centred in a small square with its proportions kept."""
    drawn = sprite.texels[..., 0] > 0
    spare = [max(drawn.shape) - side for side in drawn.shape]
    padding = [(extra // 2, extra - extra // 2) for extra in spare]
    square = np.pad(drawn, padding).astype(np.float32)
    small = Image.fromarray(square).resize((SILHOUETTE_PX, SILHOUETTE_PX), Image.Resampling.BOX)
    return np.asarray(small) >= 0.5


def check_contrast(
    creature: Sprite, floor: Sprite, moonlit: Floats, own_light: float
) -> Iterator[str]:
    """Compares a creature's brightness with its floor's by moonlight, counting its own glow."""
    gap = _brightness(creature, moonlit, own_light) - _brightness(floor, moonlit, 0.0)
    if abs(gap) < MIN_BRIGHTNESS_GAP:
        yield f"its brightness is {abs(gap):.3f} from its floor's, under {MIN_BRIGHTNESS_GAP}"


def _brightness(sprite: Sprite, moonlit: Floats, own_light: float) -> float:
    """A sprite's mean brightness from 0 to 1, leaving out its lines."""
    index = sprite.texels[..., 0]
    colours = sprite.palette[index[index % TONES != LINE]] / 255
    glow = np.maximum(colours[:, 3:], own_light)
    return float((colours[:, :3] * (glow + (1 - glow) * moonlit) @ LUMA).mean())


def check_palette_swap(sprite: Sprite, recoloured: Sprite) -> Iterator[str]:
    """A new coat must cost one palette row, and no new texels."""
    repainted = Sprite(sprite.texels, recoloured.palette, sprite.origin)
    if not _look_the_same(repainted, recoloured):
        yield "painted with another coat's palette row, it differs from a bake of that coat"


def check_palette_layout(sheet: Sheet) -> Iterator[str]:
    """The styles and the rig count on four tones to a material, after four that are left empty."""
    for frame, sprite in sheet.items():
        if sprite.palette[:TONES].any():
            yield f"the palette of {frame.pose} does not keep {TONES} tones to each material"


def check_expressions(neutral: Sprite, faces: Mapping[str, Sprite]) -> Iterator[str]:
    for name, face in faces.items():
        if _look_the_same(face, neutral):
            yield f"the {name} face is the same as the neutral"


def _look_the_same(one: Sprite, other: Sprite) -> bool:
    return np.array_equal(one.to_rgba(), other.to_rgba())


def check_glows(sheet: Sheet, magical: Collection[str], above: float = 0.0) -> Iterator[str]:
    """`magical` lists the materials that may glow, each by the colour of its middle tone."""
    glowing = set()
    for sprite in sheet.values():
        used = np.flatnonzero(np.bincount(sprite.texels[..., 0].ravel()))
        lit = used[sprite.palette[used, 3] > round(above * 255)]
        middles = sprite.palette[lit // TONES * TONES + MID, :3]
        glowing |= {f"#{colour.tobytes().hex()}" for colour in middles}
    for colour in sorted(glowing - {colour.lower() for colour in magical}):
        yield f"the material coloured {colour} glows, and is not magical"


def check_tree_sway(tree: Sheet) -> Iterator[str]:
    for frame, sprite in tree.items():
        column, row = sprite.origin
        foot = sprite.texels[row - FOOT_PX : row, max(0, column - FOOT_PX) : column + FOOT_PX]
        if foot[..., 3].any():
            yield f"the foot of variant {frame.number} sways"


def check_shoe_fit(overlays: Sheet, shoes: Iterable[FrameKey], leg_px: float) -> Iterator[str]:
    """A shoe stands where the foot would. It must cover that point, and be as wide as the leg."""
    for frame in shoes:
        if frame not in overlays:
            yield f"there is no {frame.pose}"
            continue
        shoe = overlays[frame]
        (column, row), drawn = shoe.origin, shoe.texels[..., 0] > 0
        if min(row, column) < 0 or not drawn[row : row + 1, column : column + 1].any():
            yield f"{frame.pose} does not cover the foot"
        elif drawn[row].sum() < leg_px:
            yield f"{frame.pose} is narrower than the leg"


def check_stray_pixels(sheet: Sheet) -> Iterator[str]:
    for frame, sprite in sheet.items():
        regions, _ = ndimage.label(sprite.texels[..., 0], structure=np.ones((3, 3)))
        if flecks := np.count_nonzero(np.bincount(regions.ravel())[1:] <= MAX_FLECK_PX):
            yield f"frame {frame.number} of {frame.pose} has {flecks} lone flecks"


def check_budget(sprites: int, megabytes: float) -> Iterator[str]:
    if sprites >= MAX_SPRITES:
        yield f"there are {sprites:,} sprites, and must be under {MAX_SPRITES:,}"
    if megabytes >= MAX_MB:
        yield f"the texels take {megabytes:.0f} MB, and must take under {MAX_MB}"
