"""Reads the continuous sound from a game: the music's state, and the ambience round a witch."""

from coven_rush.audio.game_sounds.drop_and_theme import (
    drop_heard,
    headliner_heard,
    theme_state_of,
)
from coven_rush.audio.music_state import Ending, MusicState
from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.audio.ambience import AmbienceLevels, ambience_kit, ambience_of
from coven_rush.content.tour.night_choice import music_of
from coven_rush.content.world.areas import home_recipe
from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.legends.slowed_time import world_slowness
from coven_rush.rules.night.endings import dawn_is_breaking
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.ui.night_queries import health_fraction
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.weather import night_weather, weather_strength

ALOFT_ALTITUDE = 0.5
SURF_RANGE_M = 25


def music_state_of(
    game: Game, witch: Witch, paused: bool = False, speed: float = 1.0
) -> MusicState:
    """`speed` is the seconds of the game that pass in one of the player's."""
    distance_m, damage = _nearest_system(game, witch)
    systems = (*game.speakers, *game.soundsystems)
    last_blow = max((system.hit_at for system in systems if system.standing), default=NEVER)
    ending = Ending.PARTY_OVER if game.party_over else Ending(game.outcome.value)
    headliner = headliner_heard(game, witch) if ending is Ending.NONE else None
    if headliner:
        distance_m = min(distance_m, witch.gap_to(headliner.creature))
    # The night waits only for a witch who is alone.
    choosing = bool(witch.offer) and len(game.witches) == 1 and not dawn_is_breaking(game)
    return MusicState(
        speakers=len(game.speakers),
        wave=game.waves,
        next_wave_s=_countdown_s(game) / speed if game.booted and not choosing else None,
        last_wave=game.tuning.dawn.last_wave,
        distance_m=distance_m,
        damage=damage,
        siege=game.seconds_since(last_blow) < presentation().party.under_siege_s,
        knocked_out=witch.phase is Phase.KNOCKED_OUT,
        slowed=game.slowed,
        choosing=choosing,
        hype_full=witch.hype >= 1,
        drop=drop_heard(game, witch, speed),
        theme=theme_state_of(game, headliner) if headliner else None,
        paused=paused,
        ending=ending,
        wind_down_s=game.tuning.afterparty.ease_s,
        style=music_of(game.tour),
    )


def ambience_at_witch(game: Game, witch: Witch) -> AmbienceLevels:
    levels, weather = _ambience_of_place(game, witch), night_weather(game)
    if weather is None:
        return levels
    mixed = {name: level for name, level in levels.items() if name not in weather.silences}
    strength = weather_strength(game, weather, game.seconds)
    for name, level in weather.sounds.items():
        mixed[name] = max(mixed.get(name, 0.0), level * strength)
    return mixed


def _ambience_of_place(game: Game, witch: Witch) -> AmbienceLevels:
    island = game.island
    if island.inland(witch.x, witch.y) < island.beach_width + SURF_RANGE_M:
        return ambience_kit().shore
    if witch.altitude > ALOFT_ALTITUDE:
        return ambience_kit().aloft
    area = island.areas[witch.area]
    return ambience_of(area.type, recipe_of(area))


def ambience_at_home() -> AmbienceLevels:
    return ambience_of("home", home_recipe())


def _countdown_s(game: Game) -> float:
    waves = game.tuning.waves
    left_s = max(waves.interval_s - seconds_in(game.countdown_gone), 0)
    return left_s * world_slowness(game) / (waves.hurry_factor if game.hurrying else 1)


def _nearest_system(game: Game, witch: Witch) -> tuple[float, float]:
    """The distance and damage of the nearest speaker or soundsystem that is playing.

    Home's speakers share one figure for damage, or the wobble would flicker as the witch passed
    them.
    """
    playing = [system for system in (*game.speakers, *game.soundsystems) if system.standing]
    if not playing:
        return 0.0, 0.0
    nearest = min(playing, key=lambda system: system.distance_to(witch.x, witch.y))
    return nearest.distance_to(witch.x, witch.y), 1 - health_fraction(game, nearest)
