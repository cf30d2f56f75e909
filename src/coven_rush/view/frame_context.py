"""The instant that a frame shows, which lies between two steps."""

from dataclasses import dataclass
from functools import cached_property

from coven_rush.content.ui.settings import Settings
from coven_rush.rules.clock import NEVER, STEP_S
from coven_rush.rules.maths import lerp
from coven_rush.rules.night.endings import afterparty_fraction
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import smoothstep

AT_THE_DECKS = (Phase.WAITING, Phase.CASTING, Phase.AT_DECKS)
DEFAULT_SETTINGS = Settings()


@dataclass(frozen=True)
class FrameContext:
    game: Game
    witch: Witch
    """The one whom the camera follows, and whose state the HUD shows."""
    interpolation: float
    """How far from the step before to the latest one."""
    seconds: float
    """The view's own clock, which runs before the cast too."""
    altitude: float = 0.0
    """The camera's, from 0 on the ground to 1 over the treetops."""
    settings: Settings = DEFAULT_SETTINGS
    beat: float = 0.0
    """Of the music that is heard. Whole numbers are on the beat, and it never goes back."""

    @cached_property
    def party_strength(self) -> float:
        """1 while the party lasts, easing to 0 once it is over."""
        return 1 - afterparty_fraction(self.game)

    def seconds_since(self, step: int) -> float:
        """Seconds since a step; a very long time since NEVER."""
        return max(0.0, self.game.seconds_since(step) + (self.interpolation - 1) * STEP_S)

    def eased_since(self, step: int, ease_s: float) -> float:
        """From 0 to 1 over the seconds after a step; 0 if it has not come."""
        return 0.0 if step == NEVER else smoothstep(self.seconds_since(step), 0.0, ease_s)

    def position_of(self, witch: Witch) -> tuple[float, float]:
        x = lerp(witch.previous_x, witch.x, self.interpolation)
        return x, lerp(witch.previous_y, witch.y, self.interpolation)

    def altitude_of(self, witch: Witch) -> float:
        return lerp(witch.previous_altitude, witch.altitude, self.interpolation)
