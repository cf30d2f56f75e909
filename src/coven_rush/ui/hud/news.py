"""A few words under the clock when something happens that she may not have seen."""

from math import cos, sin, tau
from typing import NamedTuple

from coven_rush.content.ui.hud import stories
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.projection import is_tall
from coven_rush.input.controls import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.island.land import HOME
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.night_queries import place_name, species_facts, standing_at_dawn
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.rich_text import draw_phrase, phrase
from coven_rush.ui.theme import ALARM, BACKDROP, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.row import Box
from coven_rush.view.easing import ramp, spring
from coven_rush.view.frame_context import Moment

SHOWN_S = 5.0
HURRIED_S = 2.5
"""For each story while others wait."""
DAWN_S = 24.0
FADE_S = 0.4
MOST_WAITING = 3
TOP_PX = 48
TALL_TOP_SHARE = 0.23
"""Of a tall picture's height. That is clear of her buffs and gauges."""
DROP_PX = 5
HEADLINE_PX = 22
WIDEST_PX = 300
FLOURISH_PX = 26
FLOURISH_GAP_PX = 9
SHADE_OPACITY = 0.7
SHADE_STEPS = 8
SHADE_STEP_PX = 3
SHADE_FADE_PX = SHADE_STEPS * SHADE_STEP_PX
INKS = {
    "soundsystem_lost": ALARM,
    "knockout": ALARM,
    "legend_angry": ALARM,
    "party_over": MUTED,
    "grey_dawn": MUTED,
    "silent_dawn": MUTED,
}
"""Of the headlines that are no cause for gold."""

MOST_STARS = 3
STARS_PX = 34
STAR_GAP_PX = 28
FIRST_STAR_S = 1.2
STAR_EVERY_S = 0.7
POP_S = 0.6
POP_DROP_PX = 5
FLASH_SHARE = 0.2
SPARKS = 8
SPARKS_FLY_PX = 24


class Bulletin(NamedTuple):
    name: str
    headline: str
    detail: str


class Banner(NamedTuple):
    """Where the news goes."""

    middle: int
    top: int
    widest_px: int


class News(HudElement):
    def __init__(self) -> None:
        self.showing: Bulletin | None = None
        self._shown_at_s = 0.0
        self._waiting: list[Bulletin] = []

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        for event in events:
            if event.kind.value in stories() and event.kind is not EventKind.DAWN:
                self._post(_bulletin_of(event, moment.game))
        age_s = moment.seconds - self._shown_at_s
        if self.showing is None or age_s > (HURRIED_S if self._waiting else SHOWN_S):
            self.showing = self._waiting.pop(0) if self._waiting else None
            self._shown_at_s = moment.seconds

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        game, banner = moment.game, _banner_in(layout.size, layout.witch_status)
        if game.dawn_at != NEVER and not game.party_over and moment.since(game.dawn_at) < DAWN_S:
            layout.passing.append(_draw_dawn(pen, game, banner, moment.since(game.dawn_at)))
        elif self.showing:
            age_s = moment.seconds - self._shown_at_s
            opacity = _opacity(age_s, SHOWN_S)
            layout.passing.append(_draw_bulletin(pen, self.showing, banner, age_s, opacity))

    def _post(self, bulletin: Bulletin) -> None:
        """It outdates any of its kind that waits. When too many wait, small news goes first."""
        if bulletin.name == "party_over":
            self.showing, self._waiting = None, []
        outdated = "" if bulletin.name == "buff_gained" else bulletin.name
        waiting = [other for other in self._waiting if other.name != outdated] + [bulletin]
        waiting.sort(key=lambda each: (each.name != "buff_gained", not each.headline))
        self._waiting = waiting[:MOST_WAITING]


def _banner_in(picture: tuple[int, int], vitals: Box | None) -> Banner:
    width, height = picture
    top = round(height * TALL_TOP_SHARE) if is_tall(picture) else TOP_PX
    beside_px = vitals.right if vitals and vitals.bottom > top else SHADE_FADE_PX
    return Banner(width // 2, top, min(WIDEST_PX, width - 2 * beside_px))


def _bulletin(name: str, facts: dict[str, object]) -> Bulletin:
    story = stories()[name]
    return Bulletin(name, story.headline.format_map(facts), story.detail.format_map(facts))


def _bulletin_of(event: Event, game: Game) -> Bulletin:
    facts = species_facts(game.island.areas[max(event.area, HOME)].species)
    if event.kind is EventKind.BUFF_GAINED:
        species = game.witches[event.subject].buffs[-1]
        facts = {"sigil": species, "buff": game.buffs[species].name}
        facts["says"] = game.buffs[species].says
    facts |= {"wave": game.waves, "place": place_name(game, event.area)}
    facts["penalty"] = f"{game.tuning.waves.loss_penalty_s:g}"
    return _bulletin(event.kind.value, facts)


def _opacity(age_s: float, lasts_s: float) -> float:
    return ramp(age_s, 0.0, FADE_S) * (1 - ramp(age_s, lasts_s - FADE_S, lasts_s))


def _draw_bulletin(
    pen: Pen, bulletin: Bulletin, banner: Banner, age_s: float, opacity: float
) -> Box:
    middle, top = banner.middle, round(banner.top - DROP_PX * (1 - spring(age_s / FADE_S)))
    detail, under = phrase(bulletin.detail, banner.widest_px), HEADLINE_PX * bool(bulletin.headline)
    large = text_width(bulletin.headline, large=True) + 2 * FLOURISH_GAP_PX <= banner.widest_px
    headline_px = text_width(bulletin.headline, large=large)
    flourish_px = min(FLOURISH_PX, max(0, (banner.widest_px - headline_px) // 2 - FLOURISH_GAP_PX))
    width = max(detail.width, headline_px + 2 * (FLOURISH_GAP_PX + flourish_px) * bool(under))
    depth = under + detail.height
    pen.stamp(_draw_shade, width, depth, at=(middle, top - 4), opacity=opacity)
    if bulletin.headline:
        colour = INKS.get(bulletin.name, HIGHLIGHT)
        pen.text(
            bulletin.headline,
            middle,
            top if large else top + 4,
            colour,
            large=large,
            opacity=opacity,
        )
        unfurled = round(flourish_px * ramp(age_s, 0.0, 2 * FADE_S))
        inner = headline_px // 2 + FLOURISH_GAP_PX
        pen.stamp(_draw_flourishes, inner, unfurled, colour, at=(middle, top + 7), opacity=opacity)
    pen.stamp(draw_phrase, detail, TEXT, Align.CENTRE, at=(middle, top + under), opacity=opacity)
    return Box(middle - width // 2, banner.top - 4, width, depth)


def _draw_shade(pen: Pen, width: int, height: int) -> None:
    """A dark band that thins away at both ends."""
    half = width // 2
    pen.box(-half, 0, (2 * half, height), BACKDROP, SHADE_OPACITY)
    for step in range(SHADE_STEPS):
        out, opacity = half + step * SHADE_STEP_PX, SHADE_OPACITY * (1 - (step + 0.5) / SHADE_STEPS)
        pen.box((out, -out - SHADE_STEP_PX), 0, (SHADE_STEP_PX, height), BACKDROP, opacity)


def _draw_flourishes(pen: Pen, inner: int, length: int, colour: Rgb) -> None:
    """A rule on either side of a headline, with a spark at its inner end."""
    pen.box((-inner - length, inner), 0, (length, 1), colour)
    for x in (-inner - 1, inner):
        pen.icon("spark", 1, x, 0, colour)


def _draw_dawn(pen: Pen, game: Game, banner: Banner, age_s: float) -> Box:
    standing, risen = standing_at_dawn(game)
    enough = standing >= risen * game.tuning.dawn.one_star_share
    name = "dawn" if game.stars else "silent_dawn" if enough else "grey_dawn"
    bulletin = _bulletin(name, {"standing": standing, "risen": risen})
    opacity = _opacity(age_s, DAWN_S)
    room = _draw_bulletin(pen, bulletin, banner, age_s, opacity)
    for star in range(MOST_STARS):
        x, y = banner.middle + (star - 1) * STAR_GAP_PX, room.bottom + STARS_PX // 2
        popped = (age_s - FIRST_STAR_S - star * STAR_EVERY_S) / POP_S
        if star < game.stars and popped >= 0:
            _draw_star(pen, x, y, popped, opacity)
        else:
            pen.icon("dawn-star", 1, x, y, opacity=opacity)
    return room._replace(height=room.height + STARS_PX)


def _draw_star(pen: Pen, x: int, y: int, popped: float, opacity: float) -> None:
    """It lands white-hot, bounces, and throws off sparks."""
    frame = 2 if popped < FLASH_SHARE else 0
    pen.icon("dawn-star", frame, x, y - POP_DROP_PX * (1 - spring(popped)), opacity=opacity)
    if popped < 1:
        reach = SPARKS_FLY_PX * (1 - (1 - popped) ** 2 / 2)
        for spark in range(SPARKS):
            turn = tau * spark / SPARKS
            pen.icon(
                "spark", int(4 * popped), x + reach * cos(turn), y + reach * sin(turn), HIGHLIGHT
            )
