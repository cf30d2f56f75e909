"""Puts a Game on the stage, at each scale that the camera needs."""

from functools import partial
from typing import NamedTuple

from coven_rush.content.art.looks import Look
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.projection import Projection, Screen
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.rules import view_rows
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.view.cached_layer import Layer
from coven_rush.view.camera import Camera, baked_scales
from coven_rush.view.creatures.attack_zones import draw_blows
from coven_rush.view.creatures.creature_sprites import Creatures
from coven_rush.view.creatures.legend_circles import draw_legends
from coven_rush.view.creatures.species_sigils import Insignia
from coven_rush.view.creatures.status_marks import draw_marks
from coven_rush.view.effects.event_effects import Effects
from coven_rush.view.effects.fireflies import draw_fireflies
from coven_rush.view.effects.projectiles import draw_missiles
from coven_rush.view.effects.smoke import draw_smoke
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows, named
from coven_rush.view.party.fireworks import draw_fireworks
from coven_rush.view.party.home import Home
from coven_rush.view.party.ley_line import LeyLine
from coven_rush.view.party.party_context import Show
from coven_rush.view.party.runestones import Runestones
from coven_rush.view.scene_builder import Stage
from coven_rush.view.terrain.terrain_view import Woods
from coven_rush.view.terrain.tree_fade import subjects_round
from coven_rush.view.weather import Weather
from coven_rush.view.witches.leashes import Leashes
from coven_rush.view.witches.relics import draw_relics
from coven_rush.view.witches.runes import draw_runes
from coven_rush.view.witches.witch_sprites import Witches
from coven_rush.view.world_clock import WorldClock
from coven_rush.view.zoom import Lens

LARGEST_CREATURE_M = 34.0
"""A legend on its feet is this tall, and a sleeper's light reaches about as far."""


class Sight(NamedTuple):
    projection: Projection
    atmosphere: Atmosphere
    scenes: list[Scene]


class View:
    def __init__(self, game: Game, witch: Witch, book: SpriteBook, look: Look) -> None:
        self.camera = Camera()
        self.lens = Lens()
        self.world_clock = WorldClock()
        self._book = book
        self._weather = Weather(game, witch)
        self._woods = Woods(game.island, book)
        self._home = Home(game)
        self._runestones = Runestones(game)
        self._ley_line = LeyLine(game.island)
        self._creatures = Creatures(game.species, book)
        self._effects = Effects(book)
        self._witches = Witches(len(game.witches), look)
        self._insignia = Insignia(game.species, book)
        self._leashes = Leashes(game.witches, self._insignia)
        self._woods_layer, self._legends_layer = Layer(phase=0.25), Layer(phase=0.25)
        self._party_layer = Layer(phase=0.75)

    def advance(self, moment: Moment, events: list[Event], elapsed_s: float) -> None:
        self.camera.follow(moment, elapsed_s)
        self.world_clock.follow(moment, elapsed_s)
        self._weather.follow(moment, elapsed_s)
        self._effects.notice(events, moment)

    def projection(self, moment: Moment, screen: Screen) -> Projection:
        shake = self._effects.shake(moment) * moment.settings.display.shake
        return self.camera.projection(moment, screen, self.lens.pixel(moment, screen), shake)

    def look(self, moment: Moment, screen: Screen) -> Sight:
        projection = self.projection(moment, screen)
        bounds = projection.bounds(LARGEST_CREATURE_M, LARGEST_CREATURE_M)
        in_view = view_rows.creatures_in(moment.game, *bounds, moment.between)
        herd = named(in_view, view_rows.CREATURE_COLUMNS)
        atmosphere, scenes = self._weather.atmosphere(moment), []
        world = self.world_clock.of(moment)
        for scale, opacity in baked_scales(moment.altitude):
            stage = Stage(self._book, projection, scale)
            show = Show(stage, world, self._effects.particles, atmosphere.lights_out_m)
            scenes.append(self._scene(show, moment, herd, opacity))
        return Sight(projection, atmosphere, scenes)

    def _scene(self, show: Show, moment: Moment, herd: Rows, opacity: float) -> Scene:
        """The show keeps the world's clock. She and the creatures keep their own."""
        stage, seconds = show.stage, moment.seconds
        self._woods_layer.draw(show, seconds, partial(self._paint_woods, herd))
        self._party_layer.draw(show, seconds, partial(self._paint_party, herd))

        heights = self._creatures.draw(stage, moment, herd)
        figures = self._witches.draw(stage, moment, show.particles)
        self._leashes.draw(stage, moment, figures)
        draw_runes(stage, moment, herd, self._insignia)
        draw_blows(stage, moment)
        draw_missiles(stage, moment)
        for witch, figure in zip(moment.game.witches, figures, strict=True):
            self._effects.trail(moment, witch, figure.place, swooping=figure.swooping)
        self._effects.draw(stage, moment)
        draw_marks(stage, moment, herd, heights)
        self._legends_layer.draw(
            show, seconds, lambda kept: draw_legends(kept.stage, moment, herd, heights)
        )
        return stage.scene(opacity, self._woods.ground, self._woods.floors[stage.scale])

    def _paint_woods(self, herd: Rows, show: Show) -> None:
        stage, moment = show.stage, show.moment
        place = moment.place_of(moment.witch)
        subjects = subjects_round(place, moment.altitude, herd["x"], herd["y"], moment.seconds)
        picked = named(view_rows.picked_bushes(moment.game), view_rows.BUSH_COLUMNS)
        self._woods.draw(stage, subjects, picked, moment.seconds)
        self._home.draw(show, subjects)
        draw_smoke(stage, self._woods.fires, moment.seconds)
        draw_relics(stage, moment)
        draw_fireflies(stage, moment, self._weather.air.motes)

    def _paint_party(self, herd: Rows, show: Show) -> None:
        self._ley_line.draw(show)
        self._runestones.draw(show, herd)
        draw_fireworks(show)
