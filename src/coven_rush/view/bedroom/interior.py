"""The bedroom's floor, walls, furniture and lamps, and the tree that holds it."""

from math import prod, sin

import numpy as np

from coven_rush.content.art.bedroom import BedroomLamp, furniture, room
from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.projection import NO_HORIZON_PX
from coven_rush.gfx.sprite import FrameKey, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import (
    SPRITE,
    Batch,
    Stance,
    concat_batches,
    pairs,
    points,
    sprite_batch,
)
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.bedroom.room_camera import RoomCamera
from coven_rush.view.scene_builder import SceneBuilder

WALLS_BEHIND_PX = 500
FLOOR_BEHIND_PX = 900
TREE_BEHIND_PX = 1100
SELF_GLOW = 0.14
"""The fraction of its colour that a sprite keeps in any light. Lamps alone would make all amber."""
FLOOR_GLOWS = np.array([0.2, 0.47])
"""SELF_GLOW for the boards and for the mess on them, higher since lighting greys flat sprites."""
MOONBEAM = rgb("#90b0ff")
MOONBEAM_NEARER_M = 4.5
HALO_OPACITY = 0.04
HALO_NEARER_M = 1.5
TREE_TINT = (0.5, 0.5, 0.7)
FRAMES_PER_S = 5
FLICKERS_PER_S = (7.3, 11.9)
HIGHLIGHT_GLOW = 0.6
HIGHLIGHT_NEARER_M = 0.2
OUTLINE_NUDGES = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])


class Interior:
    def __init__(self, sprites: SpriteRegistry, camera: RoomCamera) -> None:
        self._sprites, self._camera = sprites, camera
        self._structure = concat_batches([self._floor(), self._walls(), *self._tree()], SPRITE)

        pieces = furniture()
        feet = bedroom_layout.room_to_world([(*piece.at, 0) for piece in pieces.values()])
        self._furniture = sprite_batch(0, feet, stance=Stance.FLOATING)
        longest = max(piece.frame_count for piece in pieces.values())
        self._frames = np.column_stack(
            [
                np.resize(
                    sprites.pose_ids(self._sheet("furniture"), name, piece.frame_count), longest
                )
                for name, piece in pieces.items()
            ]
        )

        self._lamps = _placed_lamps()
        rings = sprites.pose_ids(
            self._sheet("trimmings"), "halo", len(bedroom_layout.HALO_RADII_M)
        )[1:]
        halos = [
            sprite_batch(rings, place, tint=rgb(lamp.colour), glow=1, nearer=HALO_NEARER_M)
            for lamp, place in self._lamps
            if lamp.halo
        ]
        beams = sprites.pose_ids(
            self._sheet("trimmings"), "moonbeam", len(bedroom_layout.MOONBEAM_RADII_M)
        )
        window = bedroom_layout.room_to_world(room().moonbeam[0])
        moonbeam = sprite_batch(beams, window, tint=MOONBEAM, glow=1, nearer=MOONBEAM_NEARER_M)
        self._halos = concat_batches([*halos, moonbeam], SPRITE)

    def draw(
        self, scene: SceneBuilder, seconds: float, brightness: float, flickering: float
    ) -> None:
        self._furniture["sprite"] = self._frames[int(seconds * FRAMES_PER_S) % len(self._frames)]
        self._structure["glow"] = self._furniture["glow"] = SELF_GLOW * brightness
        self._structure["glow"][: len(FLOOR_GLOWS)] = FLOOR_GLOWS * brightness
        scene.solids.add_batch(self._furniture)
        scene.solids.add_batch(self._structure)
        self._halos["opacity"] = HALO_OPACITY * brightness
        scene.overlays.add_batch(self._halos)
        for index, (lamp, place) in enumerate(self._lamps):
            waver = prod(sin(seconds * rate + 2.4 * index) for rate in FLICKERS_PER_S)
            strength = lamp.strength * brightness * (1 + flickering * lamp.flicker * waver)
            scene.lights.add(place, scale_colour(rgb(lamp.colour), strength), lamp.reach_m)

    def highlight(self, scene: SceneBuilder, name: str) -> None:
        """Draws a piece of furniture again, fully lit and with a pale line round it."""
        piece = self._furniture[[list(furniture()).index(name)]]
        outline = piece.repeat(len(OUTLINE_NUDGES))
        outline["nudge"], outline["flash"], outline["glow"] = OUTLINE_NUDGES, 1, HIGHLIGHT_GLOW
        outline["nearer"] = -HIGHLIGHT_NEARER_M
        piece["glow"], piece["nearer"] = HIGHLIGHT_GLOW, HIGHLIGHT_NEARER_M
        scene.solids.add_batch(concat_batches([piece, outline], SPRITE))

    def _sheet(self, name: str) -> SheetKey:
        return bedroom_layout.sheet_key(name, self._camera.scale)

    def _floor(self) -> Batch:
        # Flat sprites are sorted at the horizon, which here would be behind the sky.
        nearer = (NO_HORIZON_PX - FLOOR_BEHIND_PX) / self._camera.north_px
        floor = self._sprites.pose_ids(self._sheet("floor"), "floor", len(FLOOR_GLOWS))
        return sprite_batch(floor, (0, 0, 0), nearer=nearer, stance=Stance.FLAT)

    def _walls(self) -> Batch:
        """Each strip of wall is sorted by its own foot, and nudged back into place."""
        side, north_px = room().side_m, self._camera.north_px
        from_corner = np.abs(np.arange(2 * side) + 0.5 - side)
        feet_px = np.round((side - from_corner) * bedroom_layout.DIAGONAL * north_px)
        return sprite_batch(
            self._sprites.pose_ids(self._sheet("walls"), "wall", 2 * side),
            points(0, feet_px / north_px),
            nudge=pairs(0, feet_px),
            nearer=-WALLS_BEHIND_PX / north_px,
            stance=Stance.FLOATING,
        )

    def _tree(self) -> list[Batch]:
        centre, sheet = np.array(self._camera.centre), self._sheet("tree")
        underside, canopy = (
            self._sprites.sprite_id(sheet, FrameKey(n)) for n in ("underside", "canopy")
        )
        return [
            self._camera.screen_sprites(underside, centre, TREE_BEHIND_PX, tint=TREE_TINT),
            self._camera.screen_sprites(canopy, centre, TREE_BEHIND_PX),
        ]


def _placed_lamps() -> list[tuple[BedroomLamp, Place]]:
    """Every lamp, with its place in the world."""
    placed = [(lamp, (0.0, 0.0)) for lamp in room().lamps]
    placed += [(piece.lamp, piece.at) for piece in furniture().values() if piece.lamp]
    in_world = []
    for lamp, foot in placed:
        x, y, z = bedroom_layout.room_to_world(np.add(lamp.at, (*foot, 0))).tolist()
        in_world.append((lamp, (x, y, z)))
    return in_world
