"""Gusts, which carry witches and letters. The seed and the step say all about them."""

from typing import Final

from coven_rush.rules.clock import NEVER, STEP_S, steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import TAU, clamp, cos, lerp, sin
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Letter
from coven_rush.rules.state.witch import Witch

# Of its length, over which a gust swells and over which it dies.
SWELL_FRACTION: Final = 0.15
DYING_FRACTION: Final = 0.35
# A letter gathers the wind's speed over this long, which is what bends its flight.
CATCH_S: Final = 0.5


class Gust:
    def __init__(self, warned_at: int, blows_at: int, ends_at: int, bearing: float) -> None:
        self.warned_at = warned_at
        self.blows_at = blows_at
        self.ends_at = ends_at
        # The way that it blows, as a unit vector.
        self.east = sin(bearing)
        self.north = cos(bearing)

    def strength_at(self, step: float) -> float:
        """From 0 up to 1 and back."""
        gone = (step - self.blows_at) / (self.ends_at - self.blows_at)
        part = clamp(min(gone / SWELL_FRACTION, (1.0 - gone) / DYING_FRACTION), 0.0, 1.0)
        return part * part * (3.0 - 2.0 * part)


def gust_now(game: Game) -> Gust | None:
    """The gust that is blowing or announced. A sleeper's circle is sheltered."""
    tuning = game.tuning.gusts
    if not tuning.enabled or game.stepped_off_at == NEVER or game.slowed or game.party_over:
        return None
    warning, blow = steps_in(tuning.warning_s), steps_in(tuning.blow_s)
    calm = steps_in(tuning.calm_s)
    # Each span holds one gust, somewhere in the middle half of its calm.
    span = warning + blow + calm
    number = (game.steps - game.stepped_off_at) // span
    rng = random_stream(game.island.seed, f"gust {number}")
    warned_at = game.stepped_off_at + number * span + int(calm * rng.between(0.25, 0.75))
    if not warned_at <= game.steps < warned_at + warning + blow:
        return None
    return Gust(warned_at, warned_at + warning, warned_at + warning + blow, rng.between(0.0, TAU))


def announce_gust(game: Game) -> None:
    gust = gust_now(game)
    if gust is not None and game.steps == gust.warned_at:
        game.emit_at(EventKind.GUST_COMING)
    elif gust is not None and game.steps == gust.blows_at:
        game.emit_at(EventKind.GUST)


def wind_on_witch(game: Game, witch: Witch, move_x: float, move_y: float) -> tuple[float, float]:
    """The velocity that the wind adds to hers. She feels less of it if she flies into it."""
    gust = gust_now(game)
    if gust is None:
        return 0.0, 0.0
    tuning = game.tuning.gusts
    speed = lerp(tuning.ground_mps, tuning.air_mps, witch.altitude) * gust.strength_at(game.steps)
    head_on = max(0.0, -(move_x * gust.east + move_y * gust.north))
    speed *= lerp(1.0, tuning.head_on_share, head_on)
    return gust.east * speed, gust.north * speed


def blow_letter(game: Game, letter: Letter) -> None:
    """Carries it a step downwind."""
    east, north = _wind_on_letters(game)
    caught_s = STEP_S * min(1.0, game.seconds_since(letter.thrown_at) / CATCH_S)
    letter.x += east * caught_s
    letter.y += north * caught_s


def letter_drift(game: Game, flight_s: float) -> tuple[float, float]:
    """How far east and north the wind would carry a letter thrown now, if it held."""
    east, north = _wind_on_letters(game)
    catching_s = min(flight_s, CATCH_S)
    carried_s = catching_s * catching_s / (2.0 * CATCH_S) + flight_s - catching_s
    return east * carried_s, north * carried_s


def _wind_on_letters(game: Game) -> tuple[float, float]:
    gust = gust_now(game)
    if gust is None:
        return 0.0, 0.0
    speed = game.tuning.gusts.letter_mps * gust.strength_at(game.steps)
    return gust.east * speed, gust.north * speed
