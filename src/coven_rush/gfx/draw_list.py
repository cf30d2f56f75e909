"""The draw list: everything that one frame shows, and the renderer's only input."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import Ints
from coven_rush.gfx.vertex_layouts import (
    BASS_RING,
    FADE_TARGET,
    GROUND_RING,
    LIMB,
    PIECE,
    SPRITE,
    Batch,
    concat_batches,
)
from coven_rush.gfx.viewport import Viewport


@dataclass(frozen=True, eq=False)
class StaticBatch:
    """Solids that never change. The renderer keeps them on the GPU for as long as this exists."""

    rows: Batch
    opaque_s: float = 0.0
    """When the last of them will have faded in."""

    @cached_property
    def sprite_ids(self) -> Ints:
        return np.fromiter(set(self.rows["sprite"].tolist()), np.intp)


class CanopyFade(NamedTuple):
    """Whom the trees fade for, and how."""

    targets: Batch
    fade_px: float
    """The distance over which a tree goes from whole to faded."""
    faded_opacity: float


NO_CANOPY_FADE = CanopyFade(np.zeros(0, FADE_TARGET), fade_px=1.0, faded_opacity=1.0)


class Ground(NamedTuple):
    """The land and the water that a scene stands on."""

    map: GroundMap
    floors: FloorTiles


@dataclass(frozen=True)
class Scene:
    """The world at one of the two baked scales."""

    baked_scale: int
    opacity: float
    """Its opacity over the scene before it, while one scale fades into the other."""
    ground: Ground | None
    """With none there is no sky either, so the solids must cover the canvas."""
    solids: Batch
    """Lit sprites, in the order drawn. Those with an opacity under 1 are seen through."""
    overlays: Batch
    """Sprites that take no light and keep their size, in the order drawn."""
    strokes: Batch
    zones: Batch
    lights: Batch
    """Strongest first."""
    pieces: Batch = field(default_factory=lambda: concat_batches([], PIECE))
    limbs: Batch = field(default_factory=lambda: concat_batches([], LIMB))
    ground_rings: Batch = field(default_factory=lambda: concat_batches([], GROUND_RING))
    scenery: tuple[StaticBatch, ...] = ()
    """More solids: a batch for each chunk in view, nearest first."""
    canopy: CanopyFade = NO_CANOPY_FADE
    bass_rings: Batch = field(default_factory=lambda: concat_batches([], BASS_RING))
    """Only the first `MAX_BASS_RINGS` are felt."""

    def sprite_ids(self) -> Ints:
        ids = [batch["sprite"] for batch in (self.solids, self.overlays, self.pieces, self.limbs)]
        ids += [batch.sprite_ids for batch in self.scenery]
        if self.ground:
            ids.append(self.ground.floors.sprite_ids(self.ground.map))
        return np.concatenate(ids, dtype=np.intp, casting="unsafe")


@dataclass(frozen=True)
class DrawList:
    """One viewport's picture."""

    viewport: Viewport
    projection: Projection
    atmosphere: Atmosphere
    seconds: float
    """Drives the wind, the mist and the stars."""
    scenes: list[Scene]
    hud: Batch
    """Sprites placed in art pixels right of and down from the top left."""
    corner: tuple[int, int] = (0, 0)
    """Where the viewport starts in a split window, in screen pixels from its top left."""
    weather: str | None = None
    """By name. A scene with no ground has none, but the renderer gets ready for it."""

    @property
    def max_canvas_size(self) -> tuple[int, int]:
        """A size that holds both the HUD and the scene, and is steady while the zoom eases."""
        pixel = min(self.viewport.pixel, int(self.projection.pixel))
        return self.viewport._replace(pixel=pixel).canvas_size

    def with_overlay(self, sprites: Batch) -> "DrawList":
        """The same draw list, with these sprites drawn on top of its HUD."""
        return (
            replace(self, hud=concat_batches([self.hud, sprites], SPRITE)) if len(sprites) else self
        )

    def sprite_ids(self) -> Ints:
        """The id of every sprite that the frame draws."""
        return self._sprite_ids

    @cached_property
    def _sprite_ids(self) -> Ints:
        """Both the asset loader and the atlas ask for them in every frame."""
        ids = [self.hud["sprite"], *[scene.sprite_ids() for scene in self.scenes]]
        return np.concatenate(ids, dtype=np.intp, casting="unsafe")
