"""Builds the bedroom's scene, with the title and the witch."""

from math import sin, tau
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance, light_batch, pairs, points, sprite_batch
from coven_rush.view.bedroom.decorations import BedroomDecorations
from coven_rush.view.bedroom.interior import FLOOR_BEHIND_PX, Interior
from coven_rush.view.bedroom.outdoors import Outdoors
from coven_rush.view.bedroom.room_camera import RoomCamera
from coven_rush.view.bedroom.witch_movement import BedroomWitch
from coven_rush.view.scene_builder import SceneBuilder

NO_GROUND = GroundMap(0, 0, 1, *np.full((2, 2, 2, 4), (0, 255, 255, 0), np.uint8))
NO_FLOORS = FloorTiles(np.full((1, 3), NO_SPRITE), sand=0, bank=0, beach_m=0)
"""The sky hides the ground, so there need be none."""
SHADE = rgb("#4c4888")
MOONLIGHT = rgb("#24346c")
WITCH_LIGHT = rgb("#ffc080")
WITCH_LIGHT_REACH_M = 6.5
WITCH_GLOW = 0.45
POOL_OPACITY = 0.12
SHADOW_OPACITY = 0.35
SHADOW = rgb("#201030")
TITLE_NEARER_PX = 600
BROOM_BOB_S = 3.0
SPARKLE_S = 0.6
SPARKLES = 12
SPARKLE_RING_M = (1.2, 2.6)


class RoomState(NamedTuple):
    seconds: float
    lit_fraction: float
    """The fraction of the fairy lights that are on."""
    brightness: float
    flickering: float
    since_look_changed_s: float


class RoomView:
    def __init__(self, sprites: SpriteRegistry, camera: RoomCamera) -> None:
        self.camera = camera
        self._sprites = sprites
        self._outdoors = Outdoors(sprites, camera)
        self._interior = Interior(sprites, camera)
        self._decorations = BedroomDecorations(sprites, camera.scale)
        trimmings = bedroom_layout.sheet_key("trimmings", camera.scale)
        self._light_pool = sprites.sprite_id(trimmings, FrameKey("pool"))
        self._shadow = sprites.sprite_id(trimmings, FrameKey("shadow"))
        top = pairs(camera.centre[0], camera.title_top)
        self._title = camera.screen_sprites(
            sprites.sprite_id(trimmings, FrameKey("title")), top, -TITLE_NEARER_PX
        )

    def build_scene(
        self, state: RoomState, witch: BedroomWitch, witch_sprite: int, broom_sprite: int
    ) -> Scene:
        """`witch_sprite` and `broom_sprite` are the ids of the witch and her parked broom."""
        scene = SceneBuilder(self._sprites, self.camera.projection, self.camera.scale)
        scene.solids.append(self._outdoors.solids)
        outdoors, seconds = self._outdoors, state.seconds
        scene.overlays += [outdoors.stars(seconds), outdoors.fireflies(seconds)]
        self._interior.draw(scene, state.seconds, state.brightness, state.flickering)
        self._draw_witch(scene, state, witch, witch_sprite)
        rack = bedroom_layout.room_to_world((*room().broom_at, 0))
        bob = (0, round(1.4 * sin(tau * state.seconds / BROOM_BOB_S)))
        glow = WITCH_GLOW * state.brightness
        scene.solids.append(
            sprite_batch(broom_sprite, rack, nudge=bob, glow=glow, stance=Stance.FLOATING)
        )
        self._decorations.draw(scene, state.seconds, state.lit_fraction, state.brightness)
        scene.overlays.append(self._title)
        return scene.build(1.0, NO_GROUND, NO_FLOORS)

    def _draw_witch(
        self, scene: SceneBuilder, state: RoomState, witch: BedroomWitch, witch_sprite: int
    ) -> None:
        feet = bedroom_layout.room_to_world((*witch.place, 0))
        facing = (-1 if witch.faces_left else 1, 1)
        scene.solids.append(
            sprite_batch(
                witch_sprite, feet, stretch=facing, glow=WITCH_GLOW, stance=Stance.CHARACTER
            )
        )
        scene.lights.append(
            light_batch(feet + np.array([0, -1, 2]), WITCH_LIGHT, WITCH_LIGHT_REACH_M)
        )
        on_floor = feet[1] - (FLOOR_BEHIND_PX - 100) / self.camera.north_px
        scene.overlays += [
            sprite_batch(
                self._light_pool, feet, tint=WITCH_LIGHT, opacity=POOL_OPACITY, nearer=on_floor
            ),
            sprite_batch(self._shadow, feet, tint=SHADOW, opacity=SHADOW_OPACITY, nearer=on_floor),
        ]
        if (age := state.since_look_changed_s / SPARKLE_S) < 1:
            turns = np.arange(SPARKLES) / SPARKLES
            bearings, reach_m = 5 * tau * turns + 2 * age, np.interp(age, (0, 1), SPARKLE_RING_M)
            ring = points(reach_m * np.cos(bearings), reach_m * np.sin(bearings), 4 * turns + age)
            spark = self._sprites.sprite_id(
                sheet_keys.ICONS, FrameKey("spark", int(age * sheet_keys.SPARK_FRAMES))
            )
            scene.overlays.append(sprite_batch(spark, feet + ring, tint=WITCH_LIGHT))


def bedroom_atmosphere(brightness: float) -> Atmosphere:
    return Atmosphere(
        shade=scale_colour(SHADE, 0.3 + 0.7 * brightness),
        moonlight=MOONLIGHT,
        night_sight=0.0,
        rim=rgb("#583878"),
        mist=SHADE,
        fog=SHADE,
        fog_from=(0.0, 0.0),
        fog_start_m=1000.0,
        fog_full_m=2000.0,
        zenith=SHADE,
        tilt_shift_px=0.0,
    )
