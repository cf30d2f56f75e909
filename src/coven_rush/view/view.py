"""Puts a Game on the stage, at each scale that the camera needs."""

from functools import partial
from typing import NamedTuple

from coven_rush.content.looks import Look
from coven_rush.drawing.atmosphere import Atmosphere
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.draw_list import Scene
from coven_rush.drawing.projection import Projection, Screen
from coven_rush.rules import sight
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.view.blows import draw_blows
from coven_rush.view.camera import Camera, baked_scales
from coven_rush.view.canopy import subjects_round
from coven_rush.view.creatures import Creatures
from coven_rush.view.effects import Effects
from coven_rush.view.fireflies import draw_fireflies
from coven_rush.view.insignia import Insignia
from coven_rush.view.layer import Layer
from coven_rush.view.leashes import Leashes
from coven_rush.view.legends import draw_legends
from coven_rush.view.lens import Lens
from coven_rush.view.ley_line import LeyLine
from coven_rush.view.marks import draw_marks
from coven_rush.view.missiles import draw_missiles
from coven_rush.view.moment import Moment
from coven_rush.view.party.fireworks import draw_fireworks
from coven_rush.view.party.home import Home
from coven_rush.view.party.runestones import Runestones
from coven_rush.view.party.show import Show
from coven_rush.view.relics import draw_relics
from coven_rush.view.rows import Rows, named
from coven_rush.view.runes import draw_runes
from coven_rush.view.smoke import draw_smoke
from coven_rush.view.stage import Stage
from coven_rush.view.weather import Weather
from coven_rush.view.witches import Witches
from coven_rush.view.woods import Woods
from coven_rush.view.world_clock import WorldClock

LARGEST_CREATURE_M = 34.0
"""A legend on its feet is this tall, and a sleeper's light reaches about as far."""


class Sight(NamedTuple):
    projection: Projection
    atmosphere: Atmosphere
    scenes: list[Scene]


class View:
    def __init__(self, game: Game, book: SpriteBook, look: Look) -> None:
        self.camera = Camera()
        self.lens = Lens()
        self.world_clock = WorldClock()
        self._book = book
        self._weather = Weather(game)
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
        in_view = sight.creatures_in(moment.game, *bounds, moment.between)
        herd = named(in_view, sight.CREATURE_COLUMNS)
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
        self._effects.trail(moment, figures[0].place, swooping=figures[0].swooping)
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
        picked = named(sight.picked_bushes(moment.game), sight.BUSH_COLUMNS)
        self._woods.draw(stage, subjects, picked, moment.seconds)
        self._home.draw(show, subjects)
        draw_smoke(stage, self._woods.fires, moment.seconds)
        draw_relics(stage, moment)
        draw_fireflies(stage, moment, self._weather.air.motes)

    def _paint_party(self, herd: Rows, show: Show) -> None:
        self._ley_line.draw(show)
        self._runestones.draw(show, herd)
        draw_fireworks(show)
