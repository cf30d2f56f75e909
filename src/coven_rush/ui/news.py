"""A few words under the clock when something happens that she may not have seen."""

from coven_rush.content.buffs import buffs
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.state.game import Game
from coven_rush.ui.pen import CREAM, GOLD, Pen
from coven_rush.view.easing import ramp
from coven_rush.view.moment import Moment

SHOWN_S = 5.0
FADE_S = 0.5
TOP_PX = 76
STAR_GAP_PX = 18
MOST_STARS = 3


class News:
    def __init__(self) -> None:
        self._headline = self._detail = ""
        self._told_s = -SHOWN_S
        self._stars: int | None = None

    def notice(self, events: list[Event], moment: Moment) -> None:
        for event in events:
            if story := _story(event, moment.game):
                self._headline, self._detail = story
                self._told_s = moment.seconds
                self._stars = moment.game.stars if event.kind is EventKind.DAWN else None

    def draw(self, pen: Pen, moment: Moment, middle: int) -> None:
        age_s = moment.seconds - self._told_s
        opacity = ramp(age_s, 0.0, FADE_S) * (1 - ramp(age_s, SHOWN_S - FADE_S, SHOWN_S))
        if opacity == 0:
            return
        pen.text(self._headline, middle, TOP_PX, GOLD, large=True, opacity=opacity)
        pen.text(self._detail, middle, TOP_PX + 21, CREAM, opacity=opacity)
        if self._stars is not None:
            for star in range(MOST_STARS):
                x = middle + (star - 1) * STAR_GAP_PX
                pen.icon("big-star", int(star >= self._stars), x, TOP_PX + 42, opacity=opacity)


def _story(event: Event, game: Game) -> tuple[str, str] | None:
    match event.kind:
        case EventKind.BOOT_DONE:
            return "The ring is up", "The party sets off along the ley line"
        case EventKind.WAVE:
            return f"Wave {game.waves}", f"The party reaches the {_place(event, game)}"
        case EventKind.SOUNDSYSTEM_LOST:
            return "Soundsystem lost", f"The {_place(event, game)} falls silent"
        case EventKind.KNOCKOUT:
            return "Knocked out", "Your friends will wait where they stand"
        case EventKind.BUFF_GAINED:
            buff = buffs()[game.witches[event.subject].buffs[-1]]
            return buff.name, buff.says
        case EventKind.DRAGGED_DOWN:
            return "Dragged down", "Taut leashes are heavy. Wait for your friends, or put some down"
        case EventKind.PARTY_OVER:
            return "The party's over", "The island is yours to wander"
        case EventKind.DAWN if game.stars:
            return "Dawn", "The party lasted the night"
        case EventKind.DAWN:
            return "A grey dawn", "Too little of the party is left"
    return None


def _place(event: Event, game: Game) -> str:
    return game.island.areas[event.area].type.replace("-", " ")
