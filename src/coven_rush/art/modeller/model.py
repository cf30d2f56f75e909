"""The model that generators build: its parts, markings, textures, stamps and anchors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from coven_rush.art.bake_budget import CALL_COST, spend_budget
from coven_rush.art.canvas import PixelPattern
from coven_rush.art.material import Material
from coven_rush.art.modeller.shapes import Shape
from coven_rush.art.modeller.transforms import IDENTITY, Transform, Vector, rotation
from coven_rush.gfx.sprite import Floats, Mask

Region = Callable[[Floats], Mask]
"""Says which of some surface points are inside it, as `Ellipsoid.contains` does."""
TextureFunction = Callable[[Floats], Floats]
"""Gives each of some surface points a shade: see `Canvas.shade`."""


class BlendGroup(NamedTuple):
    """Parts of one group blend smoothly where their surfaces lie within `blend` metres."""

    name: str
    blend: float


class ModelPart(NamedTuple):
    shape: Shape
    material: Material
    group: BlendGroup | None
    shade: float
    transform: Transform


@dataclass(frozen=True)
class Marking:
    region: Region
    material: Material
    over: Material
    group: BlendGroup | None
    transform: Transform


@dataclass(frozen=True)
class Texturing:
    texture: TextureFunction
    material: Material
    transform: Transform


@dataclass(frozen=True)
class AnchorPoint:
    point: Vector
    hidden_depth: float
    """The point counts as hidden when this many metres of the model lie in front of it."""


class Model:
    def __init__(self) -> None:
        self.parts: list[ModelPart] = []
        self.markings: list[Marking] = []
        self.texturings: list[Texturing] = []
        self.stamps: list[tuple[PixelPattern, AnchorPoint]] = []
        self.anchors: dict[str, AnchorPoint] = {}
        self._transform = IDENTITY

    @contextmanager
    def at(
        self,
        point: Vector,
        *,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        scale: Vector | float = 1.0,
    ) -> Iterator[None]:
        """Whatever is added inside the block is scaled, turned and then moved to `point`."""
        outer = self._transform
        matrix = rotation(yaw=yaw, pitch=pitch, roll=roll) * scale
        self._transform = outer.compose(Transform(matrix, point))
        yield
        self._transform = outer

    def add(
        self,
        shape: Shape,
        material: Material,
        group: BlendGroup | None = None,
        *,
        shade: float = 0.0,
    ) -> None:
        spend_budget(1, CALL_COST)
        self.parts.append(ModelPart(shape, material, group, shade, self._transform))

    def add_marking(
        self, region: Region, material: Material, *, over: Material, on: BlendGroup | None = None
    ) -> None:
        """Repaints the material `over` within a region, and only in the group `on` if given."""
        spend_budget(1, CALL_COST)
        self.markings.append(Marking(region, material, over, on, self._transform))

    def add_texture(self, material: Material, texture: TextureFunction) -> None:
        """Lightens and darkens a material from place to place: fur, bark, planks."""
        self.texturings.append(Texturing(texture, material, self._transform))

    def add_stamp(
        self, pattern: PixelPattern, point: Vector, *, hidden_depth: float = 0.25
    ) -> None:
        """Puts pixels on the surface at a point, unless it is hidden."""
        self.stamps.append((pattern, AnchorPoint(self._transform.apply(point), hidden_depth)))

    def add_anchor(self, name: str, point: Vector, *, hidden_depth: float = float("inf")) -> None:
        """Exports the pixel that a point falls on, unless it is hidden."""
        self.anchors[name] = AnchorPoint(self._transform.apply(point), hidden_depth)
