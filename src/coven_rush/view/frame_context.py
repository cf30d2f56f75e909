"""What drawing code knows about a frame: the game, the player's witch, and the time."""

from dataclasses import dataclass, field
from typing import Final

from coven_rush.content.ui.player_settings import Settings
from coven_rush.rules.clock import NEVER, STEP_S
from coven_rush.rules.maths import length, lerp
from coven_rush.rules.night.endings import afterparty_fraction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import smoothstep

AT_THE_DECKS: Final = frozenset({Phase.WAITING, Phase.CASTING, Phase.AT_DECKS})
DEFAULT_SETTINGS: Final = Settings()


@dataclass(frozen=True)
class FrameContext:
    """The instant that a frame shows, which lies between two steps of the game."""

    game: Game
    witch: Witch
    """The witch whom the camera follows, and whose state the HUD shows."""
    interpolation: float
    """From 0 at the step before to 1 at the latest step."""
    seconds: float
    """The view's own clock, which runs even before the spell is cast."""
    altitude: float = 0.0
    """The camera's altitude, from 0 on the ground to 1 over the treetops."""
    settings: Settings = DEFAULT_SETTINGS
    beat: float = 0.0
    """The music's position in beats. Whole numbers are on the beat, and it never goes back."""
    brawl: float = 0.0
    """From 0 in peace to 1 with a brawl round the witch, when the picture must be clearest."""
    offsets: dict[int, tuple[float, float]] = field(default_factory=dict)
    """By creature id, how far east and north of its body it is drawn. See `CrowdSpread`."""
    is_ending: bool = False
    """In the Tour's ending friends need no outline, and the giants keep facing the floor."""

    @property
    def party_strength(self) -> float:
        """1 while the party lasts, easing to 0 once it is over."""
        return 1 - afterparty_fraction(self.game)

    @property
    def step(self) -> float:
        """The game's time in steps, with the fraction that this frame has reached."""
        return self.game.steps + self.interpolation - 1

    def seconds_since(self, step: int) -> float:
        """Seconds since a step; a very long time since NEVER."""
        return max(0.0, self.game.seconds_since(step) + (self.interpolation - 1) * STEP_S)

    def eased_since(self, step: int, ease_s: float) -> float:
        """From 0 to 1 over the seconds after a step; 0 if it has not come."""
        return 0.0 if step == NEVER else smoothstep(self.seconds_since(step), 0.0, ease_s)

    def position_of(self, body: Body) -> tuple[float, float]:
        x = lerp(body.previous_x, body.x, self.interpolation)
        y = lerp(body.previous_y, body.y, self.interpolation)
        if body.id in self.offsets and isinstance(body, Creature):
            east, north = self.offsets[body.id]
            return x + east, y + north
        return x, y

    def distance_from_witch(self, x: float, y: float) -> float:
        witch_x, witch_y = self.position_of(self.witch)
        return length(x - witch_x, y - witch_y)

    def altitude_of(self, witch: Witch) -> float:
        return lerp(witch.previous_altitude, witch.altitude, self.interpolation)
