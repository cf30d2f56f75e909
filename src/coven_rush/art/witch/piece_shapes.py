"""Turns the pieces listed in the records of hats, brooms, bags and familiars into shapes."""

from collections.abc import Callable, Iterable
from math import pi, tau

import numpy as np

from coven_rush.art.modeller.shapes import Cuboid, Cylinder, Ellipsoid, Plate
from coven_rush.art.modeller.transforms import Vector, cross, normalise, vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.mirror_ball import add_mirror_ball
from coven_rush.art.witch.rig import UP
from coven_rush.art.witch.strands_and_cloth import Cloth, SphereChain, merge_strands, strand
from coven_rush.content.art.witch_parts import WitchPiece
from coven_rush.gfx.sprite import Floats

Warp = Callable[[Floats], Floats]
"""Moves points, to lengthen or bend what is built on them."""

MIRRORS = {"x": vector(-1, 1, 1), "y": vector(1, -1, 1)}
FLUTTER = vector(x=0.5, z=0.85)
TUFTS = 6
RIM_POINTS = 13
STUD_SWELL = 1.25
SPOKE_RADIUS = 0.035
FLAME_FULLNESS = (0.8, 1.15, 0.85, 0.5, 0.2)
FLAME_ZONES = {"flame": 0.62, "flame-core": 0.28}
"""How far along a flame each hotter paint reaches."""
FLICKER = 0.18
BELL_JOINTS = (0.25, 0.62)
"""How far along a bell its shoulder and its waist are."""
BELL_SHOULDER, BELL_FLARE, CLAPPER_SIZE = 0.8, 1.45, 0.6
"""As multiples of the radius at its waist."""
HULL_SECTION = np.array([(1, 0), (0.8, -0.65), (0, -1), (-0.8, -0.65), (-1, 0)])
"""A hull's cross-section, gunwale to gunwale, as fractions of its half width and its depth."""


def add_pieces(
    builder: WitchBuilder, pieces: Iterable[WitchPiece], warp: Warp = np.asarray, size: float = 1.0
) -> None:
    """`size` scales each piece about its first point."""
    for piece in pieces:
        _PieceBuilder(builder, piece, warp, size).build()


class _PieceBuilder:
    def __init__(self, builder: WitchBuilder, piece: WitchPiece, warp: Warp, size: float) -> None:
        self.builder, self.rig, self.piece, self.warp = builder, builder.rig, piece, warp
        self.radii = [self.rig.visible_radius(radius * size) for radius in piece.radii]
        self.reach = piece.reach_m * size
        path = np.array(piece.through)
        path = path[0] + (path - path[0]) * size
        paths = [path + np.multiply(piece.step, copy) for copy in range(piece.copies)]
        if piece.mirror:
            paths += [path * MIRRORS[piece.mirror] for path in paths]
        self.paths = [self._flutter(path, lag=n / 4) for n, path in enumerate(paths)]

    def build(self) -> None:
        if self.piece.shape in ("strand", "rod"):
            self._strands()
            return
        by_shape = {
            "drum": self._drum,
            "box": self._box,
            "plate": self._plate,
            "hull": self._hull,
            "bell": self._bell,
            "bristles": self._bristles,
            "flame": self._flame,
            "wheel": self._wheel,
            "rotor": self._rotor,
            "mirror-ball": self._mirror_ball,
        }
        for path in self.paths:
            by_shape[self.piece.shape](self.warp(path))

    def _flutter(self, path: Floats, lag: float) -> Floats:
        if not self.piece.flutter_m or self.piece.shape == "bristles":
            return path
        freedom = np.linspace(1, 0, len(path))[::-1, None] ** 2
        return np.asarray(path + freedom * FLUTTER * self.piece.flutter_m * self.rig.ripple(lag))

    def _squash(self) -> Vector:
        thinnest = self.rig.visible_radius(0.0, pixels=0.9) / max(self.radii)
        return np.maximum(self.piece.squash, min(thinnest, 1.0))

    def _strands(self) -> None:
        squash, curved = self._squash(), self.piece.shape == "strand"
        chain = merge_strands(
            strand(path / squash, self.radii, curved=curved) for path in self.paths
        )
        with self.builder.model.at(vector(), scale=squash):
            self._add(SphereChain(self.warp(chain.centres * squash) / squash, chain.radii))

    def _add(self, shape: SphereChain | Cuboid | Cloth | Cylinder | Plate) -> None:
        self.builder.add(shape, self.piece.paint, shade=self.piece.shade)

    def _drum(self, path: Floats) -> None:
        squash = self._squash()
        with self.builder.model.at(vector(), scale=squash):
            self._add(Cylinder(path[0] / squash, path[-1] / squash, self.radii[0], self.radii[-1]))

    def _box(self, path: Floats) -> None:
        self._add(Cuboid(path.mean(axis=0), size=np.abs(path[-1] - path[0])))

    def _plate(self, path: Floats) -> None:
        self._add(Plate(list(path)))

    def _hull(self, gunwale: Floats) -> None:
        ribs = np.repeat(gunwale[:, None], len(HULL_SECTION), axis=1)
        ribs[..., 1] *= HULL_SECTION[:, 0]
        ribs[..., 2] += HULL_SECTION[:, 1] * self.reach
        self._add(Cloth(ribs[::-1]))
        self.builder.add(Cloth(ribs), "wicker", shade=-0.6)

    def _bell(self, path: Floats) -> None:
        """A flower with a flared mouth, and a light for its clapper."""
        mouth, radius = path[-1], self.radii[0]
        shoulder, waist = (path[0] + (mouth - path[0]) * along for along in BELL_JOINTS)
        self._add(strand(np.array([shoulder, waist]), [BELL_SHOULDER * radius, radius]))
        self._add(Cylinder(waist, mouth, radius, BELL_FLARE * radius))
        clapper = mouth + normalise(mouth - waist) * radius / 2
        self.builder.add(Ellipsoid(clapper, radii=CLAPPER_SIZE * radius), "lamp", shade=0.4)

    def _bristles(self, path: Floats) -> None:
        root, course = path[0], path[-1] - path[0]
        tufts = []
        for tuft, outward in enumerate(_ring_vectors(course, np.arange(TUFTS) * tau / TUFTS)):
            length = 1 - 0.18 * (tuft % 2)
            flick = UP * self.piece.flutter_m * self.rig.ripple(lag=tuft / TUFTS)
            spread = outward * self.reach
            belly = root + course * length / 2 + spread * 0.8
            tip = root + course * length + spread + flick
            tufts.append(strand(np.array([root + spread * 0.2, belly, tip]), self.radii))
        self._add(merge_strands(tufts))

    def _flame(self, path: Floats) -> None:
        """A flame is longer the faster the witch flies. Each frame has its own length and curl."""
        builder, root = self.builder, path[0]
        thrust = (0.6 + 0.5 * builder.pose.wind) * (1 + FLICKER * self.rig.ripple())
        course = (path[-1] - root) * thrust
        curl = UP * FLICKER * self.rig.ripple(lag=0.25)
        tongue = np.array([root, root + course / 2 - curl / 3, root + course + curl])
        radii = [self.rig.visible_radius(self.radii[0] * fullness) for fullness in FLAME_FULLNESS]
        cooler = "flame-tip"
        builder.add(strand(tongue, radii, curved=True), cooler)
        for paint, fraction in FLAME_ZONES.items():
            zone = Ellipsoid(
                root, radii=self.radii[0] / 2 + fraction * float(np.linalg.norm(course))
            )
            builder.model.add_marking(
                zone.contains, builder.paints[paint], over=builder.paints[cooler]
            )
            cooler = paint

    def _wheel(self, path: Floats) -> None:
        """Four spokes, which make a quarter turn in each loop of a pose."""
        hub, axle = path[0], path[-1] - path[0]
        self._add(strand(self._rim(hub, axle), self.radii, curved=True))
        bearings = (self.rig.phase + np.arange(2)) * tau / 4
        thin = [self.rig.visible_radius(SPOKE_RADIUS, pixels=0.55)]
        ends = _ring_vectors(axle, bearings) * self.reach
        spokes = [strand(np.array([hub - end, hub + end]), thin) for end in ends]
        # Each spoke ends in a stud on the tyre, which shows it turning even when seen edge on.
        studs = SphereChain(hub + np.vstack([ends, -ends]), np.full(4, self.radii[0] * STUD_SWELL))
        self.builder.add(merge_strands([*spokes, studs]), "steel", shade=0.4)

    def _rotor(self, path: Floats) -> None:
        """Two blades in a ring of blur, which make half a turn in each loop of a pose."""
        hub, axle = path[0], path[-1] - path[0]
        tip = _ring_vectors(axle, np.array([(self.rig.phase + 1 / 8) * pi]))[0] * self.reach
        blade, thin = self.radii[0], self.rig.visible_radius(0.0)
        self._add(strand(np.array([hub - tip, hub + tip]), (blade, blade, thin, blade, blade)))
        self.builder.add(strand(self._rim(hub, axle), [thin], curved=True), "glass", shade=0.2)

    def _mirror_ball(self, path: Floats) -> None:
        add_mirror_ball(self.builder, path[0], self.radii[0], self.piece.paint)

    def _rim(self, hub: Vector, axle: Vector) -> Floats:
        return hub + _ring_vectors(axle, np.linspace(0, tau, RIM_POINTS)) * self.reach


def _ring_vectors(axis: Vector, bearings: Floats) -> Floats:
    """Unit vectors at some bearings round an axis."""
    axis = normalise(axis)
    first = normalise(cross(axis, vector(x=1.0) if abs(axis[2]) > 0.7 else UP))
    return np.outer(np.cos(bearings), first) + np.outer(np.sin(bearings), cross(axis, first))
