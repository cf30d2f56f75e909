"""Puts a Game on the stage, at each scale that the camera needs."""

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
from coven_rush.view.home import draw_home
from coven_rush.view.insignia import Insignia
from coven_rush.view.leashes import draw_leashes
from coven_rush.view.legends import draw_legends
from coven_rush.view.lens import Lens
from coven_rush.view.ley_line import LeyLine
from coven_rush.view.marks import draw_marks
from coven_rush.view.missiles import draw_missiles
from coven_rush.view.moment import Moment
from coven_rush.view.relics import draw_relics
from coven_rush.view.rows import Rows, named
from coven_rush.view.runes import draw_runes
from coven_rush.view.smoke import draw_smoke
from coven_rush.view.soundsystems import Runestones
from coven_rush.view.stage import Stage
from coven_rush.view.weather import Weather
from coven_rush.view.witches import Witches
from coven_rush.view.woods import Woods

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
        self._look = look
        self._book = book
        self._weather = Weather(game)
        self._woods = Woods(game.island, book)
        self._runestones = Runestones(game.island)
        self._ley_line = LeyLine(game.island)
        self._creatures = Creatures(game.species, book)
        self._witches = Witches(len(game.witches))
        self._insignia = Insignia(game.species, book)
        self._effects = Effects(book)

    def advance(self, moment: Moment, events: list[Event], elapsed_s: float) -> None:
        self.camera.follow(moment, elapsed_s)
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
        scenes = [
            self._scene(Stage(self._book, projection, scale), moment, herd, opacity)
            for scale, opacity in baked_scales(moment.altitude)
        ]
        return Sight(projection, self._weather.atmosphere(moment), scenes)

    def _scene(self, stage: Stage, moment: Moment, herd: Rows, opacity: float) -> Scene:
        place = moment.place_of(moment.witch)
        subjects = subjects_round(place, moment.altitude, herd["x"], herd["y"], moment.seconds)
        picked = named(sight.picked_bushes(moment.game), sight.BUSH_COLUMNS)
        self._woods.draw(stage, subjects, picked, moment.seconds)
        self._ley_line.draw(stage, moment)
        draw_home(stage, moment, subjects)
        self._runestones.draw(stage, moment)
        draw_smoke(stage, self._woods.fires, moment.seconds)
        draw_relics(stage, moment)
        draw_fireflies(stage, moment, self._weather.air.motes)

        heights = self._creatures.draw(stage, moment, herd)
        figures = self._witches.draw(stage, moment)
        draw_leashes(stage, moment, figures, self._insignia)
        draw_runes(stage, moment, herd, self._insignia)
        draw_blows(stage, moment)
        draw_missiles(stage, moment)
        self._effects.trail(moment, figures[0].place)
        self._effects.draw(stage, moment)
        draw_marks(stage, moment, herd, heights)
        draw_legends(stage, moment, herd, heights)
        return stage.scene(opacity, self._woods.ground, self._woods.floors[stage.scale])
