"""Reads from a game the drop and the headliner that a witch hears."""

from coven_rush.audio.music_state import DropTiming, ThemeStage, ThemeState
from coven_rush.content.audio.music import live_style, themes
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.bass_drop import trance_seconds

# Another witch's drop takes over the music if it is about near enough to see.
SHARED_DROP_M = 60
THEME_STAGES = {
    HeadlinerStage.MARCHING: ThemeStage.APPROACH,
    HeadlinerStage.POUNDING: ThemeStage.APPROACH,
    HeadlinerStage.ENTERING: ThemeStage.ENTRANCE,
    HeadlinerStage.PERFORMING: ThemeStage.FIGHT,
    HeadlinerStage.OPEN: ThemeStage.OPENING,
    HeadlinerStage.REELING: ThemeStage.FIGHT,
    HeadlinerStage.WON: ThemeStage.RESOLUTION,
}


def drop_heard(game: Game, witch: Witch, speed: float = 1.0) -> DropTiming | None:
    """`speed` is the seconds of the game that pass in one of the player's."""
    near = [each for each in game.witches if each.distance_to(witch.x, witch.y) < SHARED_DROP_M]
    dropper, tuning = max(near, key=lambda each: each.dropped_at), game.tuning.drop
    since_s = game.seconds_since(dropper.dropped_at)
    if since_s >= trance_seconds(game, dropper):
        return None
    return DropTiming(dropper.dropped_at, -since_s / speed, tuning.breath_s / speed)


def headliner_heard(game: Game, witch: Witch) -> Headliner | None:
    """The nearest whose music reaches her. With no theme, it leaves the night's music playing."""
    live = live_style()
    heard = [
        headliner
        for headliner in game.headliners
        if _species(game, headliner) in themes()
        and witch.gap_to(headliner.creature) < live.theme_m
        and not (headliner.won and game.seconds_since(headliner.stage_began_at) > live.resolution_s)
    ]
    return min(heard, key=lambda headliner: witch.gap_to(headliner.creature), default=None)


def theme_state_of(game: Game, headliner: Headliner) -> ThemeState:
    return ThemeState(_species(game, headliner), THEME_STAGES[headliner.stage], headliner.phase)


def _species(game: Game, headliner: Headliner) -> str:
    return game.species[headliner.creature.breed.species]
