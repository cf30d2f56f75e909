"""What the banners say: the announcements that an event calls for, in `news.toml`'s words."""

from typing import NamedTuple

from coven_rush.content.ui.hud_text_and_colours import news_texts
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.endings import home_stands
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import GatecrashKind
from coven_rush.ui.friends import name_with_sigil
from coven_rush.ui.night_queries import (
    baby_will_come_home,
    is_first_night,
    next_gatecrashes,
    place_name,
    species_fields,
)
from coven_rush.ui.rich_text import listed

MAX_NAMED = 3
"""Any more friends who are beaten together are only counted."""


class Announcement(NamedTuple):
    name: str
    headline: str
    detail: str


def make_announcement(name: str, fields: dict[str, object]) -> Announcement:
    news_text = news_texts()[name]
    return Announcement(
        name, news_text.headline.format_map(fields), news_text.detail.format_map(fields)
    )


def announcements_for(event: Event, game: Game) -> list[Announcement]:
    """Dawn and beaten friends have none here, since their banners tell of more than one event."""
    name = _news_name(event, game)
    if name not in news_texts():
        return []
    announcements = [make_announcement(name, _fields(event, game))]
    if event.kind is EventKind.WAVE:
        raids = (band for band in next_gatecrashes(game) if band.kind is GatecrashKind.RAID)
        for raid in raids:
            fields = {"wave": game.waves + 1, "place": place_name(game, raid.area)}
            announcements.append(make_announcement("raid_coming", fields))
    return announcements


def friends_lost_announcement(losses: list[Event], game: Game) -> Announcement:
    """One for them all, however many there are."""
    names = [name_with_sigil(game, game.creatures[loss.subject]) for loss in losses[:MAX_NAMED]]
    if len(losses) > MAX_NAMED:
        names.append(f"*{len(losses) - MAX_NAMED}* more")
    place = "at home" if losses[0].area <= HOME else f"in {place_name(game, losses[0].area)}"
    if any(loss.area != losses[0].area for loss in losses):
        place += " and elsewhere"
    if len(names) == 1:
        return make_announcement(EventKind.FRIEND_LOST, {"name": names[0], "place": place})
    several = make_announcement("friends_lost", {"names": listed(names), "place": place})
    return several._replace(name=EventKind.FRIEND_LOST)


def _news_name(event: Event, game: Game) -> str:
    """The entry of `news.toml` that is true of the event, if there is one."""
    favours = game.tuning.favours
    match event.kind:
        case EventKind.DAWN | EventKind.FRIEND_LOST:
            return ""
        case EventKind.GATECRASHERS if event.detail != "mixed":
            return f"gatecrashers_{event.detail}"
        case EventKind.BUFF_GAINED if favours.quest_rank >= favours.top_rank:
            return "top_buff_gained"
        case EventKind.LEGEND_RESTLESS if baby_will_come_home(game, event.area):
            return "legend_restless_at_ruin"
        case EventKind.SPEAKER_LOST if not home_stands(game) and game.dawn_at == NEVER:
            return "home_lost"
        case EventKind.LEVEL_UP if is_first_night(game) and event.area == HOME and not game.waves:
            return "first_guard" if game.creatures[event.subject].level is Level.YOUNG else ""
        case EventKind.SIEGE_BROKEN:
            return _siege_broken_name(event, game)
    return event.kind


def _siege_broken_name(event: Event, game: Game) -> str:
    """It is no news that the enraged have passed by, and untrue while more are on their way."""
    system = next(system for system in game.soundsystems if system.area == event.area)
    if any(band.area == system.area for band in game.gatecrashes):
        return ""
    if any(headliner.siege is system and not headliner.won for headliner in game.headliners):
        return ""
    if system.health == system.full_health:
        return "siege_broken" if system in game.soundsystems[-len(game.witches) :] else ""
    return "siege_broken_mending" if game.tuning.recovery.enabled else "siege_broken"


def _fields(event: Event, game: Game) -> dict[str, object]:
    fields = species_fields(game.island.areas[max(event.area, HOME)].species)
    if event.kind is EventKind.BUFF_GAINED:
        species = game.witches[event.subject].buffs[-1]
        fields = {"sigil": species, "buff": game.buffs[species].name}
        fields["says"] = game.buffs[species].says
    if event.kind is EventKind.SUPPORT_ACT_CAME:
        fields = {"sigil": event.detail, "title": headliner_acts()[event.detail].title}
    if event.kind is EventKind.LEVEL_UP:
        fields["name"] = name_with_sigil(game, game.creatures[event.subject])
    fields |= {"wave": game.waves, "place": place_name(game, event.area)}
    fields["penalty"] = f"{game.tuning.waves.loss_penalty_s:g}"
    return fields
