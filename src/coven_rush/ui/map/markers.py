"""The map's markers: which are shown, where, and what the key calls them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx.colour import WHITE, Rgb, rgb
from coven_rush.rules.island.geometry import ORIGIN, Point
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.relic import Whereabouts
from coven_rush.rules.state.witch import Hat, Witch
from coven_rush.ui import night_queries
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.painter import Painter
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.theme import ALARM, FRIENDLY, HIGHLIGHT, TEXT
from coven_rush.ui.tutorial.hint import HasPosition

HEALTH_PX = 9
FORECAST_ABOVE_PX = 10
LABELLED_AREA_PX = 11
"""An area that is drawn shallower than this is too small for its sigil."""
NATIVE_OPACITY = 0.5
RADIUS_PER_DREAM_PX = 24
"""One dream is marked for this much of the disc's radius. The notes list them all."""


class MapMarker(NamedTuple):
    """An icon, a sigil, or one over the other."""

    icon: str = ""
    frame: int = 0
    tint: Rgb = WHITE
    sigil: str = ""
    badge: str = ""
    """A small icon at the marker's top right."""
    health_px: int | None = None
    opacity: float = 1.0


PlacedMarker = tuple[MapMarker, int, int]

WITCH = MapMarker("map-witch")
HOME = MapMarker("map-home")
PLAYING, BESIEGED, RUIN = (MapMarker("map-speaker", frame) for frame in range(3))
NEXT_STONE = MapMarker("runestone")
RUNE = MapMarker("map-rune", tint=FRIENDLY)
DREAM = MapMarker("map-dream")
RESTLESS = MapMarker("map-dream", tint=HIGHLIGHT, badge="alert")
ANGRY = MapMarker("map-dream", tint=ALARM, badge="anger")
HEADLINER = MapMarker("map-dream", tint=ALARM, badge="star")
GATECRASHERS = MapMarker("map-raid")
RAIDED = PLAYING._replace(badge="anger")
MAP_KEY = {
    "you": WITCH,
    "home": HOME,
    "the route": MapMarker("map-route"),
    "next wave": NEXT_STONE,
    "gatecrashers": GATECRASHERS._replace(sigil="wolf"),
    "soundsystem": PLAYING,
    "under attack": BESIEGED._replace(health_px=6),
    "ruin": RUIN,
    "a dream": DREAM._replace(sigil="hare"),
    "your guards": RUNE,
    "wants its kin": RESTLESS._replace(sigil="stag"),
    "headliner": HEADLINER._replace(sigil="owl"),
    "who lives here": MapMarker(sigil="fox", opacity=NATIVE_OPACITY),
}


def native_markers(projection: MapProjection, game: Game) -> tuple[PlacedMarker, ...]:
    """A faint sigil for each wild area's species, so the player can find what a legend wants."""
    route = game.island.route[len(game.soundsystems) + len(game.witches) :]
    min_scale = LABELLED_AREA_PX / game.island.borders.area_width
    wild = (game.island.areas[area] for area in route)
    areas = (area for area in wild if projection.scale_at(area.centre) >= min_scale)
    markers = [
        (MapMarker(sigil=area.species, opacity=NATIVE_OPACITY), area.centre) for area in areas
    ]
    return place_markers(projection, markers)


def game_markers(
    projection: MapProjection, game: Game, witch: Witch, dreamers: list[Legend]
) -> tuple[PlacedMarker, ...]:
    """The markers for the state of the night, the least pressing first so they lie underneath."""
    areas = game.island.areas
    besieged = {system.area: system for system in night_queries.sieges(game, witch)}
    markers: list[tuple[MapMarker, HasPosition]] = [(HOME, ORIGIN)]
    nearest = dreamers[: projection.radius_px // RADIUS_PER_DREAM_PX]
    markers += [(DREAM._replace(sigil=legend.dream.species), legend.bed) for legend in nearest]
    calm = (system for system in game.soundsystems if system.area not in besieged)
    markers += [(PLAYING if system.standing else RUIN, system) for system in calm]
    markers += [(NEXT_STONE, areas[area].stone) for area in night_queries.next_wave_areas(game)]
    # Shooters share their wall's gate, and so its marker.
    for band in reversed(game.gatecrashes + night_queries.next_gatecrashes(game)):
        species = night_queries.species_of_band(game, band)
        markers.append((GATECRASHERS._replace(sigil=species), areas[band.gate].centre))
    markers += [(RAIDED, areas[raid.area].stone) for raid in night_queries.coming_raids(game)]
    for system in besieged.values():
        health_px = ceil(HEALTH_PX * night_queries.health_fraction(game, system))
        markers.append((BESIEGED._replace(health_px=health_px), system))
    for rune in night_queries.runes_of(game, witch):
        neon = sigils()[night_queries.species_of(game, game.creatures[rune.creature])].neon
        markers.append((RUNE._replace(tint=rgb(neon)), rune))
    for legend in troubled_legends(game):
        mood = ANGRY if legend.mood is Mood.ANGRY else RESTLESS
        markers.append((mood._replace(sigil=areas[legend.creature.area].species), legend.bed))
    for headliner in game.headliners:
        if not headliner.won and not game.party_over:
            species = night_queries.species_of(game, headliner.creature)
            markers.append((HEADLINER._replace(sigil=species), headliner.creature))
    dropped = (relic for relic in game.relics if relic.whereabouts is Whereabouts.LYING)
    markers += [(MapMarker("relic"), relic) for relic in dropped]
    if witch.hat is Hat.DROPPED:
        markers.append((MapMarker("hat"), Point(witch.hat_x, witch.hat_y)))
    return place_markers(projection, markers)


def forecast_markers(
    projection: MapProjection, game: Game, notes: list[ForecastNote]
) -> tuple[PlacedMarker, ...]:
    """Each stands over its stone, clear of the stone's own marker and its guards'."""
    markers = [(MapMarker(note.icon), game.island.areas[note.area].stone) for note in notes]
    placed = place_markers(projection, markers)
    return tuple((marker, x, y - FORECAST_ABOVE_PX) for marker, x, y in placed)


def place_markers(
    projection: MapProjection, markers: Sequence[tuple[MapMarker, HasPosition]]
) -> tuple[PlacedMarker, ...]:
    pixels = projection.to_pixels([(place.x, place.y) for _, place in markers]).tolist()
    return tuple((marker, x, y) for (marker, _), (x, y) in zip(markers, pixels, strict=True))


def draw_markers(painter: Painter, markers: tuple[PlacedMarker, ...]) -> None:
    for marker, x, y in markers:
        painter.draw_cached(draw_marker, marker, at=(x, y))


def draw_marker(painter: Painter, marker: MapMarker) -> None:
    if marker.icon:
        painter.icon(marker.icon, marker.frame, 0, 0, marker.tint)
    if marker.sigil:
        painter.sigil(marker.sigil, 0, 0, marker.opacity)
    if marker.badge:
        painter.icon(marker.badge, 0, 7, -5)
    if marker.health_px is not None:
        painter.bar(0.5, 5, HEALTH_PX, marker.health_px / HEALTH_PX, TEXT)
