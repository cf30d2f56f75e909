"""Writes rows one at a time, as the bytes of the layouts in `vertex_layouts`.

Compiled, a row costs no Python call and makes no object, so long as `write_f32_le` is given a
`float`. Each `add` writes its layout's fields in order, and a test reads every one back by name.
"""

from math import sqrt

import numpy as np
from librt.strings import BytesWriter, write_f32_le

from coven_rush.gfx.colour import BLACK, WHITE, Rgb
from coven_rush.gfx.vertex_layouts import (
    BASS_RING,
    FADE_TARGET,
    GROUND_RING,
    LIGHT,
    LIMB,
    PIECE,
    SPRITE,
    STROKE,
    ZONE,
    Batch,
    Stance,
)

Place = tuple[float, float, float]
"""Metres east, north and up."""
Pair = tuple[float, float]
PixelOffset = tuple[float, float, float]
"""Pixels right, up and toward the viewer."""
LimbJoint = tuple[float, float, float, float]
"""A pixel offset, and then the limb's radius there."""

ZERO: Pair = (0.0, 0.0)
UNSTRETCHED: Pair = (1.0, 1.0)


class RowWriter:
    def __init__(self, layout: np.dtype[np.void]) -> None:
        self._layout = layout
        self._bytes = BytesWriter()

    def add_batch(self, batch: Batch) -> None:
        self._bytes.write(batch.tobytes())

    def batch(self) -> Batch:
        """The rows so far, read-only."""
        return np.frombuffer(self._bytes.getvalue(), self._layout)


class SpriteWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(SPRITE)

    def add(
        self,
        sprite: int,
        place: Place,
        *,
        nudge: Pair = ZERO,
        stretch: Pair = UNSTRETCHED,
        tint: Rgb = WHITE,
        opacity: float = 1.0,
        glow: float = 0.0,
        flash: float = 0.0,
        nearer: float = 0.0,
        stance: int = Stance.SCENERY,
        fades_as: int = 0,
        opaque_s: float = 0.0,
    ) -> None:
        out = self._bytes
        _write_three(out, place)
        write_f32_le(out, float(sprite))
        _write_two(out, nudge)
        _write_two(out, stretch)
        _write_three(out, tint)
        write_f32_le(out, opacity)
        write_f32_le(out, glow)
        write_f32_le(out, flash)
        write_f32_le(out, nearer)
        write_f32_le(out, float(stance))
        write_f32_le(out, float(fades_as))
        write_f32_le(out, opaque_s)


class StrokeWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(STROKE)

    def add(
        self,
        start: Place,
        end: Place,
        colour: Rgb,
        *,
        width: float = 1.0,
        opacity: float = 1.0,
        glow: float = 1.0,
        nearer: float = 0.0,
    ) -> None:
        """A straight line, whose width is in art pixels. With both ends alike it is a dot."""
        out = self._bytes
        _write_three(out, start)
        _write_three(out, end)
        write_f32_le(out, width)
        _write_three(out, colour)
        write_f32_le(out, opacity)
        write_f32_le(out, glow)
        write_f32_le(out, nearer)


class ZoneWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(ZONE)

    def add(
        self,
        start: Pair,
        end: Pair,
        radius: float,
        colour: Rgb,
        *,
        fill: float,
        edge: float,
        edge_px: float = 1.0,
        half_angle: float = 0.0,
        stripes: float = 0.0,
        nearer: float = 0.0,
    ) -> None:
        """The ground within `radius` metres of a line, with the opacity of its fill and edge.

        With a `half_angle` the line is an arc round `start`, that far to either side of `end`.
        """
        out = self._bytes
        _write_two(out, start)
        _write_two(out, end)
        write_f32_le(out, radius)
        _write_three(out, colour)
        write_f32_le(out, fill)
        write_f32_le(out, edge)
        write_f32_le(out, edge_px)
        write_f32_le(out, half_angle)
        write_f32_le(out, stripes)
        write_f32_le(out, nearer)


class GroundRingWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(GROUND_RING)

    def add(
        self,
        place: Pair,
        radius_px: float,
        colour: Rgb,
        *,
        width_px: float,
        teeth: float,
        opacity: float,
        nearer: float,
        far_half: float = 1.0,
    ) -> None:
        """With no `teeth` it is smooth."""
        out = self._bytes
        _write_two(out, place)
        write_f32_le(out, radius_px)
        write_f32_le(out, width_px)
        write_f32_le(out, teeth)
        write_f32_le(out, far_half)
        _write_three(out, colour)
        write_f32_le(out, opacity)
        write_f32_le(out, nearer)


class FadeTargetWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(FADE_TARGET)

    def add(self, place: Pair, *, margin_px: float, weight: float) -> None:
        _write_two(self._bytes, place)
        write_f32_le(self._bytes, margin_px)
        write_f32_le(self._bytes, weight)


class BassRingWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(BASS_RING)

    def add(self, place: Pair, reach: float, age_s: float, *, strength: float) -> None:
        out = self._bytes
        _write_two(out, place)
        write_f32_le(out, reach)
        write_f32_le(out, age_s)
        write_f32_le(out, strength)
        _write_three(out, (0.0, 0.0, 0.0))


class LightWriter:
    """Ranks its lights, since only the strongest few are shaded pixel by pixel."""

    def __init__(self, camera: Pair) -> None:
        self._camera = camera
        self._bytes = BytesWriter()
        self._ranks: list[float] = []

    def add(self, place: Place, colour: Rgb, reach: float) -> None:
        """A pool of light that fades to nothing `reach` metres away. Its colour may exceed 1."""
        out = self._bytes
        _write_three(out, place)
        write_f32_le(out, reach)
        _write_three(out, colour)
        write_f32_le(out, 0.0)
        east, north = place[0] - self._camera[0], place[1] - self._camera[1]
        power = max(colour[0], max(colour[1], colour[2])) * reach * reach
        self._ranks.append(-power / (reach + sqrt(east * east + north * north)))

    def batch(self) -> Batch:
        """The lights so far, strongest first."""
        order = sorted(range(len(self._ranks)), key=self._ranks.__getitem__)
        written, size = self._bytes.getvalue(), int(LIGHT.itemsize)
        rows = [written[index * size : (index + 1) * size] for index in order]
        return np.frombuffer(b"".join(rows), LIGHT)


class CreatureBase:
    """What all of one creature's pieces and limbs share."""

    def __init__(
        self,
        place: Place,
        tint: Rgb,
        glow: float,
        flash: float,
        neon: Rgb,
        dissolved: float = 0.0,
        outline: Rgb = BLACK,
    ) -> None:
        self.place = place
        self.tint = tint
        self.glow = glow
        self.flash = flash
        self.neon = neon
        self.dissolved = dissolved
        self.outline = outline


class PieceWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(PIECE)

    def add(
        self,
        base: CreatureBase,
        sprite: int,
        offset: PixelOffset,
        *,
        mirror: float,
        tint: Rgb,
        glow: float,
        slide: Pair = ZERO,
        swell: Pair = ZERO,
        dye: Rgb = WHITE,
    ) -> None:
        out = self._bytes
        _write_three(out, base.place)
        _write_three(out, tint)
        write_f32_le(out, glow)
        write_f32_le(out, base.flash)
        write_f32_le(out, base.dissolved)
        _write_three(out, base.outline)
        write_f32_le(out, mirror)
        write_f32_le(out, float(sprite))
        _write_three(out, offset)
        _write_two(out, slide)
        _write_two(out, swell)
        _write_three(out, dye)
        _write_three(out, base.neon)


class LimbWriter(RowWriter):
    def __init__(self) -> None:
        super().__init__(LIMB)

    def add(
        self,
        base: CreatureBase,
        texture: int,
        *,
        mirror: float,
        square: float,
        hip: LimbJoint,
        knee: LimbJoint,
        ankle: LimbJoint,
        foot: LimbJoint,
        shade: float = 0.0,
        bones: Pair = ZERO,
    ) -> None:
        out = self._bytes
        _write_three(out, base.place)
        _write_three(out, base.tint)
        write_f32_le(out, base.glow)
        write_f32_le(out, base.flash)
        write_f32_le(out, base.dissolved)
        _write_three(out, base.outline)
        write_f32_le(out, mirror)
        write_f32_le(out, float(texture))
        write_f32_le(out, square)
        write_f32_le(out, shade)
        _write_two(out, bones)
        _write_four(out, hip)
        _write_four(out, knee)
        _write_four(out, ankle)
        _write_four(out, foot)


def _write_two(out: BytesWriter, values: tuple[float, float]) -> None:
    write_f32_le(out, values[0])
    write_f32_le(out, values[1])


def _write_three(out: BytesWriter, values: tuple[float, float, float]) -> None:
    write_f32_le(out, values[0])
    write_f32_le(out, values[1])
    write_f32_le(out, values[2])


def _write_four(out: BytesWriter, values: tuple[float, float, float, float]) -> None:
    write_f32_le(out, values[0])
    write_f32_le(out, values[1])
    write_f32_le(out, values[2])
    write_f32_le(out, values[3])
