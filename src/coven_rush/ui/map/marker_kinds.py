"""The table from which both the map's markers and its key are drawn."""

from enum import Enum
from typing import NamedTuple

from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import TEXT

HEALTH_PX = 11
HEALTH_BELOW_PX = 4
WAVE_BELOW_PX = 9
NATIVE_OPACITY = 0.45


class MarkerStyle(NamedTuple):
    meaning: str
    icon: str
    size: tuple[int, int]
    """In pixels, with its outline."""
    frame: int = 0
    example_sigil: str = ""
    """For the key, if the marker bears a sigil."""
    quiet: bool = False
    """Whether it is left out where there is no room for it. The others step aside."""


class MarkerKind(Enum):
    """The most pressing first. Each has its choice of room before those that follow it."""

    WITCH = MarkerStyle("you", "map-you", (17, 17))
    HOME = MarkerStyle("home", "map-home", (15, 14))
    HOME_SIEGE = MarkerStyle("home attacked", "map-home", (15, 14), frame=1)
    SIEGE = MarkerStyle("under attack", "map-siege", (13, 13))
    HEADLINER = MarkerStyle("headliner", "map-headliner", (17, 17), example_sigil="owl")
    NEXT_STONE = MarkerStyle("next wave's stone", "runestone", (9, 11))
    HOLD = MarkerStyle("stone will hold", "forecast-hold", (13, 13))
    CLOSE = MarkerStyle("a close fight", "forecast-close", (13, 13))
    FALL = MarkerStyle("stone will fall", "forecast-fall", (13, 13))
    RAID = MarkerStyle("raid coming", "map-speaker", (11, 9), frame=2)
    ANGRY = MarkerStyle("angry legend", "map-angry", (15, 15), example_sigil="badger")
    RESTLESS = MarkerStyle("misses its kind", "map-restless", (19, 15), example_sigil="stag")
    GATECRASHERS = MarkerStyle("attackers coming", "map-raid", (15, 14), example_sigil="wolf")
    GOAL = MarkerStyle("advice leads here", "map-goal", (11, 11))
    GUARDS = MarkerStyle("your guards", "map-guards", (9, 9))
    HAT = MarkerStyle("your hat", "hat", (13, 12))
    RELIC = MarkerStyle("dropped relic", "relic", (9, 13))
    DREAM = MarkerStyle("a legend's dream", "map-dream", (17, 17), example_sigil="hare")
    SOUNDSYSTEM = MarkerStyle("soundsystem", "map-speaker", (7, 9), quiet=True)
    RUIN = MarkerStyle("ruin", "map-speaker", (7, 9), frame=1, quiet=True)
    PULSE = MarkerStyle("wave on its route", "spark", (7, 7), quiet=True)
    SMALL_DREAM = MarkerStyle("another dream", "map-small-dream", (7, 7), quiet=True)
    NATIVE = MarkerStyle("who lives here", "", (11, 11), example_sigil="fox", quiet=True)


class MapMarker(NamedTuple):
    kind: MarkerKind
    sigil: str = ""
    health_px: int | None = None
    wave: int | None = None
    is_friend: bool = False
    """It then has its icon's next frame."""

    @property
    def below_px(self) -> int:
        """How far its health or its wave's number hangs under it."""
        if self.wave is not None:
            return WAVE_BELOW_PX
        return 0 if self.health_px is None else HEALTH_BELOW_PX


def draw_marker(painter: Painter, marker: MapMarker) -> None:
    style = marker.kind.value
    if style.icon:
        painter.icon(style.icon, style.frame + marker.is_friend, 0, 0)
    if marker.kind is MarkerKind.WITCH:
        painter.icon("map-witch", 0, 0, -1)
    if marker.sigil:
        under_crown = marker.kind is MarkerKind.HEADLINER
        painter.sigil(marker.sigil, 0, int(under_crown), 1.0 if style.icon else NATIVE_OPACITY)
    below = (style.size[1] + 1) // 2 + 1
    if marker.health_px is not None:
        painter.bar(0.5, below, HEALTH_PX, marker.health_px / HEALTH_PX, TEXT)
    if marker.wave is not None:
        painter.text(str(marker.wave), 1, below - 1)
