"""`NightBrief`: what a night of the Tour asks of her, and what is special about it."""

from typing import NamedTuple

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import NightChoice, TourNight
from coven_rush.content.tour.night_codes import night_code
from coven_rush.content.tour.night_tuning import same_but_for_assists, shipped_kind
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.ui.hud_text_and_colours import brief_texts
from coven_rush.rules.night.endings import stars_for
from coven_rush.rules.state.game import Game
from coven_rush.ui.prizes import prize_icon


class NightBrief(NamedTuple):
    title: str
    occasion: str
    """Which encore it is, or that it is tonight's party. Empty on any other night."""
    goal: str
    details: tuple[str, ...]
    """The twist, each house rule and the charm."""
    short_details: tuple[str, ...]
    """The same, with the house rules only named."""
    code: str


def night_brief(game: Game, tour: TourNight) -> NightBrief:
    texts, island = brief_texts(), tour_island(tour.island)
    rules = [house_rules()[name] for name in tour.house_rules]
    told = [texts.house_rule.format(name=rule.name, says=rule.says) for rule in rules]
    names = ", ".join(f"*{rule.name}*" for rule in rules)
    named = [texts.house_rules.format(names=names)] if rules else []
    charm = [_charm_text(tour.kit.charm)] if tour.kit.charm else []
    return NightBrief(
        title=island.title,
        occasion=_occasion(tour),
        goal=texts.first_goal if tour.is_first_night else _goal(game, island.headliner),
        details=(island.twist, *told, *charm),
        short_details=(island.twist, *named, *charm),
        code=code_to_play_again(game),
    )


def code_to_play_again(game: Game) -> str:
    """Empty if the tuning is not as shipped, since a code would then give another night."""
    kind = shipped_kind(game.tour, game.first_tuning)
    if kind is None or not same_but_for_assists(game.tuning, game.first_tuning):
        return ""
    return night_code(NightChoice(game.island.seed, kind))


def _occasion(tour: TourNight) -> str:
    if tour.daily:
        return brief_texts().daily
    return brief_texts().encore.format(encore=tour.encore) if tour.encore else ""


def _goal(game: Game, headliner: str) -> str:
    """What the first star takes."""
    stones = min(len(game.island.route), game.tuning.dawn.last_wave * len(game.witches))
    needed = next(count for count in range(stones + 1) if stars_for(game, count, stones))
    title = game.acts[headliner].title
    return brief_texts().goal.format(needed=needed, stones=stones, sigil=headliner, headliner=title)


def _charm_text(name: str) -> str:
    charm, icon = charms()[name], prize_icon(Prize("charm", name))
    return brief_texts().charm.format(icon=icon, name=charm.name, says=charm.says)
