"""What stands on the map, and the key to it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.gfx.vertex_layouts import WHITE
from coven_rush.rules.island.geometry import ORIGIN, Point
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.relic import Whereabouts
from coven_rush.rules.state.witch import Hat, Witch
from coven_rush.ui import night_queries
from coven_rush.ui.map.projection import Glass
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import ALARM, FRIENDLY, HIGHLIGHT, TEXT
from coven_rush.ui.tutorial.hint import Place

HEALTH_PX = 9
LABELLED_AREA_PX = 11
"""An area that is shown any shallower than this has no room for its sigil."""
NATIVE_OPACITY = 0.5
GLASS_FOR_A_DREAM_PX = 24
"""Of its radius. More dreams would bury the party, and the notes list them all."""


class Mark(NamedTuple):
    """An icon, a sigil, or one over the other."""

    icon: str = ""
    frame: int = 0
    tint: Rgb = WHITE
    sigil: str = ""
    badge: str = ""
    """A small icon at its shoulder."""
    health_px: int | None = None
    opacity: float = 1.0


Placed = tuple[Mark, int, int]

HER = Mark("map-witch")
HOME = Mark("map-home")
PLAYING, BESIEGED, RUIN = (Mark("map-speaker", frame) for frame in range(3))
NEXT_STONE = Mark("runestone")
RUNE = Mark("map-rune", tint=FRIENDLY)
DREAM = Mark("map-dream")
RESTLESS = Mark("map-dream", tint=HIGHLIGHT, badge="alert")
ANGRY = Mark("map-dream", tint=ALARM, badge="anger")
GATECRASHERS = Mark("map-raid")
KEY = {
    "you": HER,
    "home": HOME,
    "the route": Mark("map-route"),
    "next wave": NEXT_STONE,
    "gatecrashers": GATECRASHERS._replace(sigil="wolf"),
    "soundsystem": PLAYING,
    "under attack": BESIEGED._replace(health_px=6),
    "ruin": RUIN,
    "a dream": DREAM._replace(sigil="hare"),
    "your guards": RUNE,
    "wants its kin": RESTLESS._replace(sigil="stag"),
    "who lives here": Mark(sigil="fox", opacity=NATIVE_OPACITY),
}


def natives_on(glass: Glass, game: Game) -> tuple[Placed, ...]:
    """Whose each wild area is, faintly, so that she can find what is dreamt of or missed."""
    route = game.island.route[len(game.soundsystems) + len(game.witches) :]
    least_scale = LABELLED_AREA_PX / game.island.borders.area_width
    wild = (game.island.areas[area] for area in route)
    areas = (area for area in wild if glass.scale_at(area.centre) >= least_scale)
    marks = [(Mark(sigil=area.species, opacity=NATIVE_OPACITY), area.centre) for area in areas]
    return placed(glass, marks)


def marks_on(glass: Glass, game: Game, witch: Witch, dreamers: list[Legend]) -> tuple[Placed, ...]:
    """The least pressing first, to lie underneath."""
    areas = game.island.areas
    besieged = {system.area: system for system in night_queries.sieges(game, witch)}
    marks: list[tuple[Mark, Place]] = [(HOME, ORIGIN)]
    nearest = dreamers[: glass.radius_px // GLASS_FOR_A_DREAM_PX]
    marks += [(DREAM._replace(sigil=legend.dream.species), legend.bed) for legend in nearest]
    calm = (system for system in game.soundsystems if system.area not in besieged)
    marks += [(PLAYING if system.standing else RUIN, system) for system in calm]
    marks += [(NEXT_STONE, areas[stop].stone) for stop in night_queries.next_stops(game)]
    marching = game.gatecrashes[-len(game.witches) :]
    for band in [*marching, *night_queries.next_gatecrashes(game)]:
        origin = areas[band.origin]
        marks.append((GATECRASHERS._replace(sigil=origin.species), origin.centre))
    for system in besieged.values():
        health_px = ceil(HEALTH_PX * night_queries.health_share(game, system))
        marks.append((BESIEGED._replace(health_px=health_px), system))
    for rune in night_queries.runes_of(game, witch):
        neon = sigils()[night_queries.species_of(game, game.creatures[rune.creature])].neon
        marks.append((RUNE._replace(tint=rgb(neon)), rune))
    for legend in troubled_legends(game):
        mood = ANGRY if legend.mood is Mood.ANGRY else RESTLESS
        marks.append((mood._replace(sigil=areas[legend.creature.area].species), legend.bed))
    dropped = (relic for relic in game.relics if relic.whereabouts is Whereabouts.LYING)
    marks += [(Mark("relic"), relic) for relic in dropped]
    if witch.hat is Hat.DROPPED:
        marks.append((Mark("hat"), Point(witch.hat_x, witch.hat_y)))
    return placed(glass, marks)


def placed(glass: Glass, marks: Sequence[tuple[Mark, Place]]) -> tuple[Placed, ...]:
    pixels = glass.pixels_of([(place.x, place.y) for _, place in marks]).tolist()
    return tuple((mark, x, y) for (mark, _), (x, y) in zip(marks, pixels, strict=True))


def draw_marks(pen: Pen, marks: tuple[Placed, ...]) -> None:
    for mark, x, y in marks:
        pen.stamp(draw_mark, mark, at=(x, y))


def draw_mark(pen: Pen, mark: Mark) -> None:
    if mark.icon:
        pen.icon(mark.icon, mark.frame, 0, 0, mark.tint)
    if mark.sigil:
        pen.sigil(mark.sigil, 0, 0, mark.opacity)
    if mark.badge:
        pen.icon(mark.badge, 0, 7, -5)
    if mark.health_px is not None:
        pen.bar(0.5, 5, HEALTH_PX, mark.health_px / HEALTH_PX, TEXT)
