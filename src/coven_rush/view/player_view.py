"""The top of the view: what one player's camera sees, as a Scene at each scale that it needs."""

from dataclasses import replace
from typing import Final, NamedTuple

from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import Ground, Scene
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import TREETOP_SCALE
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.combat.threats import brawl_near
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.view.area_lighting import AreaLighting
from coven_rush.view.camera import Camera, visible_scales
from coven_rush.view.creatures.headliners.camera_work import march_tremor
from coven_rush.view.creatures.legend_circles import CanvasBox, legend_boxes
from coven_rush.view.creatures.shown_creature import creatures_within
from coven_rush.view.drops.hush import camera_kick_m, with_hush
from coven_rush.view.easing import smoothing
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.tree_fade import canopy_fade
from coven_rush.view.world_view import WorldView
from coven_rush.view.zoom import Zoom

LARGEST_CREATURE_M: Final = 34.0
"""A legend on its feet is this tall, and a sleeper's light reaches about as far."""
CHUNKS_PREPARED_PER_FRAME: Final = 2
BRAWL_CHECK_STEPS: Final = 11
INTO_BRAWL_LAG_S: Final = 0.3
OUT_OF_BRAWL_LAG_S: Final = 1.5


class ViewOutput(NamedTuple):
    projection: Projection
    atmosphere: Atmosphere
    seconds: float
    """By the clock of the wind and the water."""
    scenes: list[Scene]
    legends: list[CanvasBox]
    """What the clock and the banners must keep off."""


class PlayerView:
    """`update` moves its camera and its lighting, and `draw` reads them."""

    def __init__(self, game: Game, witch: Witch, world: WorldView) -> None:
        self.world = world
        self.camera = Camera()
        self.zoom = Zoom()
        self.nearby = NearbyChunks(world.chunks)
        self._lighting = AreaLighting(game, witch)
        self._in_a_brawl, self._brawl_checked_at = brawl_near(game, witch), game.steps
        self._brawl = float(self._in_a_brawl)

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        self.camera.update(frame, elapsed_s)
        self._lighting.update(frame, elapsed_s)
        self._update_brawl(frame, elapsed_s)
        self.nearby.update()
        self._prepare_treetops(frame)

    def projection(self, frame: FrameContext, viewport: Viewport) -> Projection:
        east, north = self.world.effects.shake(frame)
        strength = frame.settings.display.shake
        shake = (east * strength, (north + camera_kick_m(frame) + march_tremor(frame)) * strength)
        return self.camera.projection(frame, viewport, self.zoom.pixel_size(frame, viewport), shake)

    def draw(self, frame: FrameContext, viewport: Viewport) -> ViewOutput:
        world, nearby, projection = self.world, self.nearby, self.projection(frame, viewport)
        frame = replace(frame, brawl=self._brawl, offsets=world.spread.offsets)
        bounds = projection.bounds(LARGEST_CREATURE_M, LARGEST_CREATURE_M)
        creatures, scenes = creatures_within(frame, bounds), []
        canopy = canopy_fade(frame, creatures)
        for scale, opacity in visible_scales(frame.altitude):
            scene = SceneBuilder(world.sprites, projection, scale)
            world.draw_surroundings(scene, frame, nearby, creatures, self._lighting.ambient.motes)
            world.draw_characters(scene, frame, creatures)
            ground = Ground(nearby.ground, world.terrain[scale].floors)
            scenes.append(scene.build(opacity, ground, canopy))
        seconds = world.clock.apply(frame).seconds
        atmosphere = with_hush(self._lighting.atmosphere(frame, frame.seconds - seconds), frame)
        return ViewOutput(
            projection, atmosphere, seconds, scenes, legend_boxes(scene, frame, creatures)
        )

    def _update_brawl(self, frame: FrameContext, elapsed_s: float) -> None:
        game = frame.game
        if game.steps - self._brawl_checked_at >= BRAWL_CHECK_STEPS:
            self._in_a_brawl, self._brawl_checked_at = brawl_near(game, frame.witch), game.steps
        lag_s = INTO_BRAWL_LAG_S if self._in_a_brawl else OUT_OF_BRAWL_LAG_S
        self._brawl = lerp(self._brawl, float(self._in_a_brawl), smoothing(elapsed_s, lag_s))

    def _prepare_treetops(self, frame: FrameContext) -> None:
        """A rise brings dozens of chunks into view at once, too many to lay out in one frame."""
        treetops, seconds = self.world.terrain[TREETOP_SCALE], self.world.clock.apply(frame).seconds
        for _ in range(CHUNKS_PREPARED_PER_FRAME):
            chunk = self.nearby.streamer.next_nearby()
            if chunk is not None:
                treetops.prepare(chunk, seconds)
