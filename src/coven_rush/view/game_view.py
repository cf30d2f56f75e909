"""The top of the view: draws a Game as a Scene at each scale that the camera needs."""

from functools import partial
from typing import NamedTuple

from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules import view_rows
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.view.area_lighting import AreaLighting
from coven_rush.view.cached_layer import CachedLayer
from coven_rush.view.camera import Camera, visible_scales
from coven_rush.view.creatures.attack_zones import draw_attacks
from coven_rush.view.creatures.creature_sprites import CreatureView
from coven_rush.view.creatures.legend_circles import draw_legends
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.creatures.status_icons import draw_status_icons
from coven_rush.view.effects.event_effects import EventEffects
from coven_rush.view.effects.fireflies import draw_fireflies
from coven_rush.view.effects.projectiles import draw_projectiles
from coven_rush.view.effects.smoke import draw_smoke
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.dawn_fireworks import draw_fireworks
from coven_rush.view.party.home import HomeView
from coven_rush.view.party.ley_line import LeyLineView
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.party.runestones import RunestoneView
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.slow_motion_clock import WorldClock
from coven_rush.view.terrain.terrain_view import TerrainView
from coven_rush.view.terrain.tree_fade import fade_targets
from coven_rush.view.view_row_records import Rows, as_rows
from coven_rush.view.witches.leashes import LeashView
from coven_rush.view.witches.relics import draw_relics
from coven_rush.view.witches.runes import draw_runes
from coven_rush.view.witches.witch_sprites import WitchView
from coven_rush.view.zoom import Zoom

LARGEST_CREATURE_M = 34.0
"""A legend on its feet is this tall, and a sleeper's light reaches about as far."""


class ViewOutput(NamedTuple):
    projection: Projection
    atmosphere: Atmosphere
    scenes: list[Scene]


class GameView:
    """One player's view of a game. `update` moves its camera and effects, and `draw` reads them."""

    def __init__(self, game: Game, witch: Witch, sprites: SpriteRegistry, look: Look) -> None:
        self.camera = Camera()
        self.zoom = Zoom()
        self.world_clock = WorldClock()
        self._sprites = sprites
        self._lighting = AreaLighting(game, witch)
        self._terrain = TerrainView(game.island, sprites)
        self._home = HomeView(game)
        self._runestones = RunestoneView(game)
        self._ley_line = LeyLineView(game.island)
        self._creatures = CreatureView(game.species, sprites)
        self._effects = EventEffects(sprites)
        self._witches = WitchView(len(game.witches), look)
        self._species_sigils = SpeciesSigils(game.species, sprites)
        self._leashes = LeashView(game.witches, self._species_sigils)
        self._terrain_layer, self._legends_layer = CachedLayer(phase=0.25), CachedLayer(phase=0.25)
        self._party_layer = CachedLayer(phase=0.75)

    def update(self, frame: FrameContext, events: list[Event], elapsed_s: float) -> None:
        self.camera.update(frame, elapsed_s)
        self.world_clock.update(frame, elapsed_s)
        self._lighting.update(frame, elapsed_s)
        self._effects.handle_events(events, frame)

    def projection(self, frame: FrameContext, viewport: Viewport) -> Projection:
        shake = self._effects.shake(frame) * frame.settings.display.shake
        return self.camera.projection(frame, viewport, self.zoom.pixel_size(frame, viewport), shake)

    def draw(self, frame: FrameContext, viewport: Viewport) -> ViewOutput:
        projection = self.projection(frame, viewport)
        bounds = projection.bounds(LARGEST_CREATURE_M, LARGEST_CREATURE_M)
        in_view = view_rows.creatures_in(frame.game, *bounds, frame.interpolation)
        creatures = as_rows(in_view, view_rows.CREATURE_COLUMNS)
        atmosphere, scenes = self._lighting.atmosphere(frame), []
        world_frame = self.world_clock.apply(frame)
        for scale, opacity in visible_scales(frame.altitude):
            scene = SceneBuilder(self._sprites, projection, scale)
            context = PartyContext(
                scene, world_frame, self._effects.particles, atmosphere.lights_out_m
            )
            scenes.append(self._build_scene(context, frame, creatures, opacity))
        return ViewOutput(projection, atmosphere, scenes)

    def _build_scene(
        self, context: PartyContext, frame: FrameContext, creatures: Rows, opacity: float
    ) -> Scene:
        """Draws one scale.

        Terrain and the party use `context.frame`, whose clock slows in a legend's circle. Witches,
        creatures and effects use `frame`, whose clock does not.
        """
        scene, seconds = context.scene, frame.seconds
        self._terrain_layer.draw(context, seconds, partial(self._draw_terrain, creatures))
        self._party_layer.draw(context, seconds, partial(self._draw_party, creatures))

        heights = self._creatures.draw(scene, frame, creatures)
        drawn_witches = self._witches.draw(scene, frame, context.particles)
        self._leashes.draw(scene, frame, drawn_witches)
        draw_runes(scene, frame, creatures, self._species_sigils)
        draw_attacks(scene, frame)
        draw_projectiles(scene, frame)
        for witch, drawn in zip(frame.game.witches, drawn_witches, strict=True):
            self._effects.update_trail(frame, witch, drawn.place, swooping=drawn.swooping)
        self._effects.draw(scene, frame)
        draw_status_icons(scene, frame, creatures, heights)
        self._legends_layer.draw(
            context, seconds, lambda cached: draw_legends(cached.scene, frame, creatures, heights)
        )
        return scene.build(opacity, self._terrain.ground, self._terrain.floors[scene.scale])

    def _draw_terrain(self, creatures: Rows, context: PartyContext) -> None:
        scene, frame = context.scene, context.frame
        place = frame.position_of(frame.witch)
        targets = fade_targets(place, frame.altitude, creatures["x"], creatures["y"], frame.seconds)
        picked = as_rows(view_rows.picked_bushes(frame.game), view_rows.BUSH_COLUMNS)
        self._terrain.draw(scene, targets, picked, frame.seconds)
        self._home.draw(context, targets)
        draw_smoke(scene, self._terrain.fires, frame.seconds)
        draw_relics(scene, frame)
        draw_fireflies(scene, frame, self._lighting.ambient.motes)

    def _draw_party(self, creatures: Rows, context: PartyContext) -> None:
        self._ley_line.draw(context)
        self._runestones.draw(context, creatures)
        draw_fireworks(context)
