"""A few words under the clock when something happens that she may not have seen."""

from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.island.land import HOME
from coven_rush.rules.state.game import Game
from coven_rush.ui.pen import CREAM, GOLD, Pen
from coven_rush.ui.prompts import spoken
from coven_rush.view.easing import ramp
from coven_rush.view.moment import Moment

SHOWN_S = 5.0
FADE_S = 0.5
TOP_PX = 76
STAR_GAP_PX = 18
MOST_STARS = 3

STORIES = {
    EventKind.BOOT_DONE: ("The ring is up", "The party sets off along the ley line"),
    EventKind.WAVE: ("Wave {wave}", "The party reaches the {place}"),
    EventKind.SOUNDSYSTEM_LOST: ("Soundsystem lost", "The {place} falls silent"),
    EventKind.KNOCKOUT: ("Knocked out", "Your friends will wait where they stand"),
    EventKind.DRAGGED_DOWN: ("Dragged down", "Wait for your friends, or put some sigils down"),
    EventKind.LEGEND_RESTLESS: ("A legend stirs", "Bring any *{species}* back to the {place}"),
    EventKind.LEGEND_ANGRY: ("The great {species} is angry", "Kin in the {place} will calm it"),
    EventKind.LEGEND_HAPPY: ("A mighty friend", "The great {species} will fight the enraged"),
    EventKind.PARTY_OVER: ("The party's over", "The island is yours to wander"),
    EventKind.DAWN: ("Dawn", "The party lasted the night"),
}
GREY_DAWN = ("A grey dawn", "Too little of the party is left")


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
    if event.kind is EventKind.BUFF_GAINED:
        buff = game.buffs[game.witches[event.subject].buffs[-1]]
        return buff.name, buff.says
    if event.kind is EventKind.DAWN and not game.stars:
        return GREY_DAWN
    if event.kind not in STORIES:
        return None
    area = game.island.areas[max(event.area, HOME)]
    facts = {"wave": game.waves, "place": spoken(area.type), "species": spoken(area.species)}
    headline, detail = STORIES[event.kind]
    return headline.format_map(facts), detail.format_map(facts)
