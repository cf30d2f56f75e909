"""Which markers a night has, where they belong, and what each says when it is pointed at."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from coven_rush.content.world.headliners import headliner_acts
from coven_rush.rules import ley_line
from coven_rush.rules.island.geometry import ORIGIN, Point
from coven_rush.rules.island.island import HOME, Island
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.night.endings import home_stands
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.relic import Whereabouts
from coven_rush.rules.state.witch import Hat, Witch
from coven_rush.ui import night_queries
from coven_rush.ui.friends import friends_by_post
from coven_rush.ui.map.marker_kinds import HEALTH_PX, MapMarker, MarkerKind
from coven_rush.ui.map.notes import dream_note, forecast_note
from coven_rush.ui.night_queries import place_name, species_of
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.tutorial.hint import HasPosition

VERDICT_KINDS = {"hold": MarkerKind.HOLD, "close": MarkerKind.CLOSE, "fall": MarkerKind.FALL}


class MarkedPlace(NamedTuple):
    marker: MapMarker
    place: HasPosition
    caption: str


def night_markers(
    game: Game, witch: Witch, forecasts: list[ForecastNote], goal: HasPosition | None
) -> list[MarkedPlace]:
    return [
        *_own_markers(game, witch, goal),
        *_party_markers(game, witch),
        *_wave_markers(game, forecasts),
        *_legend_markers(game),
    ]


def dream_marker(game: Game, legend: Legend, *, in_full: bool) -> MarkedPlace:
    full = MapMarker(MarkerKind.DREAM, legend.dream.species)
    marker = full if in_full else MapMarker(MarkerKind.SMALL_DREAM)
    return MarkedPlace(marker, legend.bed, dream_note(game, legend))


@lru_cache(maxsize=1)
def native_markers(island: Island, stones_reached: int) -> list[MarkedPlace]:
    """A faint sigil for each wild area's species, so the player can find what a legend wants."""
    wild = (island.areas[area] for area in island.route[stones_reached:])
    return [
        MarkedPlace(
            MapMarker(MarkerKind.NATIVE, area.species),
            area.centre,
            f"The *{display_name(area.species)}* lives in the {display_name(area.type)}",
        )
        for area in wild
    ]


def _own_markers(game: Game, witch: Witch, goal: HasPosition | None) -> Iterator[MarkedPlace]:
    yield MarkedPlace(MapMarker(MarkerKind.WITCH), witch, "*You* are here")
    if goal is not None:
        yield MarkedPlace(MapMarker(MarkerKind.GOAL), goal, "The advice leads here")
    if witch.hat is Hat.DROPPED:
        yield MarkedPlace(MapMarker(MarkerKind.HAT), Point(witch.hat_x, witch.hat_y), "Your *hat*")
    for relic in game.relics:
        if relic.whereabouts is Whereabouts.LYING:
            yield MarkedPlace(MapMarker(MarkerKind.RELIC), relic, "A dropped *relic*")
    runes = {rune.creature: rune for rune in game.runes}
    for area, guards in friends_by_post(game, witch).items():
        count = "*1* guard" if len(guards) == 1 else f"*{len(guards)}* guards"
        caption = f"{count} posted at {place_name(game, area)}"
        yield MarkedPlace(MapMarker(MarkerKind.GUARDS), runes[guards[0].id], caption)


def _party_markers(game: Game, witch: Witch) -> Iterator[MarkedPlace]:
    besieged = {system.area: system for system in night_queries.sieges(game, witch)}
    raided = {raid.area for raid in night_queries.coming_raids(game)}
    for area, system in besieged.items():
        health_px = ceil(HEALTH_PX * night_queries.health_fraction(game, system))
        kind = MarkerKind.HOME_SIEGE if area == HOME else MarkerKind.SIEGE
        caption = f"*{place_name(game, area).capitalize()}* is under attack"
        place = ORIGIN if area == HOME else system
        yield MarkedPlace(MapMarker(kind, health_px=health_px), place, caption)
    if not home_stands(game):
        fallen = MapMarker(MarkerKind.HOME, health_px=0)
        yield MarkedPlace(fallen, ORIGIN, "*Home* has fallen silent")
    elif HOME not in besieged:
        yield MarkedPlace(MapMarker(MarkerKind.HOME), ORIGIN, "*Home*")
    for system in game.soundsystems:
        name = place_name(game, system.area)
        if not system.standing:
            yield MarkedPlace(MapMarker(MarkerKind.RUIN), system, f"The *ruin* in {name}")
        elif system.area in raided:
            yield MarkedPlace(MapMarker(MarkerKind.RAID), system, f"A *raid* is coming to {name}")
        elif system.area not in besieged:
            caption = f"The *soundsystem* in {name}"
            yield MarkedPlace(MapMarker(MarkerKind.SOUNDSYSTEM), system, caption)


def _wave_markers(game: Game, forecasts: list[ForecastNote]) -> Iterator[MarkedPlace]:
    areas, next_areas = game.island.areas, night_queries.next_wave_areas(game)
    for area in next_areas:
        caption = f"The *next wave* comes to {place_name(game, area)}"
        yield MarkedPlace(MapMarker(MarkerKind.NEXT_STONE), areas[area].stone, caption)
    for note in forecasts:
        marker = MapMarker(VERDICT_KINDS[note.verdict], wave=note.wave)
        yield MarkedPlace(marker, areas[note.area].stone, forecast_note(note))
    # Shooters share their wall's gate, and so its marker.
    bands = game.gatecrashes + night_queries.next_gatecrashes(game)
    for gate, band in {band.gate: band for band in reversed(bands)}.items():
        marker = MapMarker(MarkerKind.GATECRASHERS, night_queries.species_of_band(game, band))
        caption = f"*Gatecrashers* will march from here on {place_name(game, band.area)}"
        yield MarkedPlace(marker, areas[gate].centre, caption)
    if game.booted and next_areas:
        caption = "A wave begins when this light reaches the next stone"
        yield MarkedPlace(MapMarker(MarkerKind.PULSE), ley_line.pulse_position(game), caption)


def _legend_markers(game: Game) -> Iterator[MarkedPlace]:
    for legend in troubled_legends(game):
        species, is_angry = species_of(game, legend.creature), legend.mood is Mood.ANGRY
        marker = MapMarker(MarkerKind.ANGRY if is_angry else MarkerKind.RESTLESS, species)
        mood = "is angry, and wants" if is_angry else "wants"
        caption = f"The great *{display_name(species)}* {mood} its kin back"
        yield MarkedPlace(marker, legend.bed, caption)
    for headliner in game.headliners:
        if not headliner.won and not game.party_over:
            marker = MapMarker(MarkerKind.HEADLINER, species_of(game, headliner.creature))
            yield MarkedPlace(marker, headliner.creature, f"Headliner: *{headliner.act.title}*")
    for act in game.support_acts:
        if act.mood is Mood.HAPPY and not game.party_over:
            species = species_of(game, act.creature)
            marker = MapMarker(MarkerKind.HEADLINER, species, is_friend=True)
            title, place = headliner_acts()[species].title, place_name(game, act.creature.area)
            yield MarkedPlace(marker, act.creature, f"*{title}* guards {place}")
