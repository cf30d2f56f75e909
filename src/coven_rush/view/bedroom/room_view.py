"""Builds the bedroom's scene, with the title and the witch."""

from collections.abc import Collection
from math import cos, sin, tau
from typing import NamedTuple

from coven_rush.content.art.bedroom import FloorPoint, room
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance, pairs
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import lerp
from coven_rush.view.bedroom.decorations import BedroomDecorations
from coven_rush.view.bedroom.interior import FLOOR_BEHIND_PX, Interior
from coven_rush.view.bedroom.keepsake_shelf import KeepsakeShelf
from coven_rush.view.bedroom.outdoors import Outdoors
from coven_rush.view.bedroom.room_camera import RoomCamera
from coven_rush.view.bedroom.witch_movement import BedroomWitch
from coven_rush.view.primitives import moved
from coven_rush.view.scene_builder import SceneBuilder

SHADE = rgb("#4c4888")
MOONLIGHT = rgb("#24346c")
WITCH_LIGHT = rgb("#ffc080")
WITCH_LAMP = (0.0, -1.0, 2.0)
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
    keepsakes: Collection[str] = ()
    """The islands whose keepsakes she has won."""
    highlighted: str | None = None
    """A piece of furniture to light up, such as `SEA_CHART`."""


class RoomView:
    def __init__(self, sprites: SpriteRegistry, camera: RoomCamera) -> None:
        self.camera = camera
        self._sprites = sprites
        self._outdoors = Outdoors(sprites, camera)
        self._interior = Interior(sprites, camera)
        self._decorations = BedroomDecorations(sprites, camera.scale)
        self._keepsakes = KeepsakeShelf(sprites, camera.scale)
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
        outdoors, seconds = self._outdoors, state.seconds
        scene.overlays.add_batch(outdoors.stars(seconds))
        scene.overlays.add_batch(outdoors.fireflies(seconds))
        self._interior.draw(scene, seconds, state.brightness, state.flickering)
        if state.highlighted:
            self._interior.highlight(scene, state.highlighted)
        self._keepsakes.draw(scene, state.keepsakes, state.brightness)
        self._draw_witch(scene, state, witch, witch_sprite)
        rack = _on_the_floor(room().broom_at)
        bob = (0, round(1.4 * sin(tau * seconds / BROOM_BOB_S)))
        glow = WITCH_GLOW * state.brightness
        scene.solids.add(broom_sprite, rack, nudge=bob, glow=glow, stance=Stance.FLOATING)
        self._decorations.draw(scene, seconds, state.lit_fraction, state.brightness)
        # The backdrop comes last, so that the depth test skips what the room hides.
        scene.solids.add_batch(outdoors.solids)
        scene.overlays.add_batch(self._title)
        return scene.build(opacity=1.0, ground=None)

    def _draw_witch(
        self, scene: SceneBuilder, state: RoomState, witch: BedroomWitch, witch_sprite: int
    ) -> None:
        feet = _on_the_floor(witch.place)
        facing = (-1 if witch.faces_left else 1, 1)
        scene.solids.add(
            witch_sprite, feet, stretch=facing, glow=WITCH_GLOW, stance=Stance.CHARACTER
        )
        scene.lights.add(moved(feet, WITCH_LAMP), WITCH_LIGHT, WITCH_LIGHT_REACH_M)
        on_floor = feet[1] - (FLOOR_BEHIND_PX - 100) / self.camera.north_px
        scene.overlays.add(
            self._light_pool, feet, tint=WITCH_LIGHT, opacity=POOL_OPACITY, nearer=on_floor
        )
        scene.overlays.add(self._shadow, feet, tint=SHADOW, opacity=SHADOW_OPACITY, nearer=on_floor)
        if (age := state.since_look_changed_s / SPARKLE_S) < 1:
            spark = scene.icon("spark", int(age * sheet_keys.SPARK_FRAMES))
            reach_m = lerp(*SPARKLE_RING_M, age)
            for sparkle in range(SPARKLES):
                turn = sparkle / SPARKLES
                angle = 5 * tau * turn + 2 * age
                out = (reach_m * cos(angle), reach_m * sin(angle), 4 * turn + age)
                scene.overlays.add(spark, moved(feet, out), tint=WITCH_LIGHT)


def _on_the_floor(point: FloorPoint) -> Place:
    x, y, z = bedroom_layout.room_to_world((*point, 0)).tolist()
    return x, y, z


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
