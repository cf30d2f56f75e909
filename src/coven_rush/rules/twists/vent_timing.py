"""When each vent erupts, which its phase and the step say. Nothing here changes the game."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.island.island import Vent
from coven_rush.rules.state.game import Game

# Vents warn and erupt only on these beats, so that the steps between cost nothing.
BEAT_STEPS: Final = 12


class Eruption:
    """A vent's next eruption or, at the step that it strikes, that one."""

    def __init__(self, vent: Vent, warned_at: int, strikes_at: int) -> None:
        self.vent = vent
        self.warned_at = warned_at
        self.strikes_at = strikes_at


def round_steps(game: Game) -> int:
    """From one eruption of a vent to its next."""
    return _on_a_beat(game.tuning.vents.rest_s) + _on_a_beat(game.tuning.vents.warning_s)


def next_eruption(game: Game, vent: Vent) -> Eruption:
    period = round_steps(game)
    head_start = int(vent.phase * period / BEAT_STEPS) * BEAT_STEPS
    strikes_at = game.steps + -(game.steps + head_start) % period
    return Eruption(vent, strikes_at - _on_a_beat(game.tuning.vents.warning_s), strikes_at)


def is_live(game: Game, warned_at: int) -> bool:
    """Vents lie quiet in slowed time, and none erupts without the whole of its warning."""
    return not game.slowed and not game.party_over and game.slowed_changed_at <= warned_at


def warned_eruptions(game: Game, x: float, y: float, reach: float) -> list[Eruption]:
    """Those whose marks are showing, and lie within reach of a place or a little beyond."""
    found: list[Eruption] = []
    for vent in game.island.vents_near(x, y, reach):
        eruption = next_eruption(game, vent)
        if eruption.warned_at <= game.steps and is_live(game, eruption.warned_at):
            found.append(eruption)
    return found


def _on_a_beat(seconds: float) -> int:
    return round(steps_in(seconds) / BEAT_STEPS) * BEAT_STEPS
