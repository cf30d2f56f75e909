"""A model: parts, the markings and grain on them, stamps and anchors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from coven_rush.art.canvas import Pattern
from coven_rush.art.limits import CALL, charge
from coven_rush.art.material import Material
from coven_rush.art.modeller.shapes import Shape
from coven_rush.art.modeller.space import UNMOVED, Placement, Vector, rotation
from coven_rush.gfx.sprite import Floats, Mask

Region = Callable[[Floats], Mask]
"""Says which of some surface points it holds, as `Ellipsoid.holds` does."""
Grain = Callable[[Floats], Floats]
"""Gives each of some surface points a shade: see `Canvas.shade`."""


class Mass(NamedTuple):
    """Parts of one mass melt into each other where their surfaces lie within `melt` metres."""

    name: str
    melt: float


class Part(NamedTuple):
    shape: Shape
    material: Material
    mass: Mass | None
    shade: float
    placement: Placement


@dataclass(frozen=True)
class Marking:
    region: Region
    material: Material
    over: Material
    mass: Mass | None
    placement: Placement


@dataclass(frozen=True)
class Graining:
    grain: Grain
    material: Material
    placement: Placement


@dataclass(frozen=True)
class Pin:
    point: Vector
    burial: float
    """It counts as hidden when this many metres of the model lie in front of it."""


class Model:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.markings: list[Marking] = []
        self.grainings: list[Graining] = []
        self.stamps: list[tuple[Pattern, Pin]] = []
        self.anchors: dict[str, Pin] = {}
        self._placement = UNMOVED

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
        """Whatever is added within is scaled, turned and then moved to `point`."""
        outer = self._placement
        matrix = rotation(yaw=yaw, pitch=pitch, roll=roll) * scale
        self._placement = outer.around(Placement(matrix, point))
        yield
        self._placement = outer

    def add(
        self, shape: Shape, material: Material, mass: Mass | None = None, *, shade: float = 0.0
    ) -> None:
        charge(1, CALL)
        self.parts.append(Part(shape, material, mass, shade, self._placement))

    def mark(
        self, region: Region, material: Material, *, over: Material, on: Mass | None = None
    ) -> None:
        """Repaints the surface of one material, and if asked of one mass, within a region."""
        charge(1, CALL)
        self.markings.append(Marking(region, material, over, on, self._placement))

    def grain(self, material: Material, grain: Grain) -> None:
        """Lightens and darkens a material from place to place: fur, bark, planks."""
        self.grainings.append(Graining(grain, material, self._placement))

    def stamp(self, pattern: Pattern, point: Vector, *, burial: float = 0.25) -> None:
        """Puts pixels on the surface at a point, unless it is hidden."""
        self.stamps.append((pattern, Pin(self._placement.place(point), burial)))

    def anchor(self, name: str, point: Vector, *, burial: float = float("inf")) -> None:
        """Exports the pixel that a point falls on, unless it is hidden."""
        self.anchors[name] = Pin(self._placement.place(point), burial)
