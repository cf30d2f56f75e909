"""The results' sentences: how near she came to a star or a buff, and what to do better."""

from itertools import groupby
from math import ceil
from typing import NamedTuple

from coven_rush.content.tour.charms import charms
from coven_rush.content.ui.results import results_texts, score_points
from coven_rush.rules.clock import seconds_in
from coven_rush.rules.night.endings import soundsystems_by_dawn, stars_for
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.ui.hud.clock import format_time
from coven_rush.ui.night_queries import breed_name, is_first_night, species_of
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.rich_text import display_name

ORDINALS = ("first", "second", "third")
LONG_RUN_WAVES = 4
"""So many ruins side by side on the route are no coincidence."""
OWN_SIEGE_INTERVALS = 2.5
"""A ruin that lasted longer than so many of the gaps between waves had been left behind."""


class Remark(NamedTuple):
    name: str
    """Its key in `results.toml`."""
    fields: dict[str, object]


def verdict_text(game: Game, end: NightEnd) -> str:
    name, fields = choose_verdict(game, end)
    return results_texts().verdicts[name].format(**fields)


def advice_text(game: Game, end: NightEnd) -> str:
    name, fields = choose_advice(game, end)
    return results_texts().advice[name].format(**fields)


def missed_buff_text(game: Game, end: NightEnd) -> str:
    """The dream on her route that one of her friends answered, or else the first."""
    areas = [stone.area for stone in end.stones if stone.area not in end.quests]
    legends = [game.legends[area] for area in areas if area in game.legends]
    if not legends:
        return ""
    friends = [game.creatures[id] for id in game.friends]
    breeds = {(species_of(game, friend), friend.level) for friend in friends}
    at_hand = [each for each in legends if (each.dream.species, each.dream.level) in breeds]
    legend = (at_hand or legends)[0]
    giver, dream = species_of(game, legend.creature), legend.dream
    words = results_texts().verdicts["missed_buff"]
    breed = breed_name(dream.level, dream.species)
    return words.format(sigil=giver, buff=game.buffs[giver].name, breed=breed)


def choose_verdict(game: Game, end: NightEnd) -> Remark:
    if game.outcome is Outcome.PARTY_OVER:
        stones_left = soundsystems_by_dawn(game) - len(end.stones)
        if waves := ceil(stones_left / len(game.witches)):
            return Remark("no_dawn", {"waves": counted(waves, "wave")})
        return Remark("dawn_was_next", {})
    standing, risen = end.soundsystems, len(end.stones)
    if end.home_was_silent and (stars := stars_for(game, standing, risen)):
        return Remark("silent_home", {"stars": counted(stars, "star")})
    for more in range(1, risen - standing + 1):
        if stars_for(game, standing + more, risen) > end.stars:
            wanted = counted(more, "more soundsystem") + " and home" * end.home_was_silent
            return Remark("next_star", {"soundsystems": wanted, "ordinal": ORDINALS[end.stars]})
    return Remark("every_star", {})


def choose_advice(game: Game, end: NightEnd) -> Remark:
    lost = game.outcome is Outcome.PARTY_OVER
    if not end.stones:
        return Remark("no_wave", {})
    if lost and end.soundsystems:
        return Remark("called_off", {"soundsystems": counted(end.soundsystems, "soundsystem")})
    if end.home_was_silent and stars_for(game, end.soundsystems, len(end.stones)):
        return Remark("silent_home", {"time": _clock(max(end.speakers_fell_at))})
    if end.ruins:
        return _advice_on_ruins(game, end)
    if end.speakers_fell_at:
        return Remark("lost_speakers", {"speakers": counted(len(end.speakers_fell_at), "speaker")})
    if is_first_night(game):
        return Remark("first_party", {})
    on_route = {stone.area for stone in end.stones} & game.legends.keys()
    if left := len(on_route.difference(end.quests)):
        fields = {"dreams": counted(left, "dream"), "points": score_points().dreams}
        return Remark("dreams_left", fields)
    return Remark("flawless", {})


def _advice_on_ruins(game: Game, end: NightEnd) -> Remark:
    ruins = end.ruins
    if len(game.friends) <= _friends_brought(game):
        return Remark("no_friends", {"soundsystems": counted(len(ruins), "soundsystem")})
    if len(run := _longest_run_of_lost_waves(end)) >= LONG_RUN_WAVES:
        return Remark("run_of_ruins", {"first": run[0], "last": run[-1]})
    own_siege_s = OWN_SIEGE_INTERVALS * game.first_tuning.waves.interval_s
    stood_s = {
        stone: seconds_in(stone.fell_at - stone.rose_at)
        for stone in end.stones
        if stone.fell_at is not None
    }
    early = [ruin for ruin in ruins if stood_s[ruin] <= own_siege_s]
    late = [ruin for ruin in ruins if ruin not in early]
    when, alike = ("early", early) if len(early) >= len(late) else ("late", late)
    times_s = [stood_s[ruin] for ruin in alike]
    if len(alike) == 1:
        area = display_name(game.island.areas[alike[0].area].type)
        fields = {"area": area, "wave": alike[0].wave, "time": _duration(times_s[0])}
        return Remark(f"one_{when}_ruin", fields)
    # A duration is rounded down, and "within" must not be.
    bound_s = max(times_s) + 1 if when == "early" else min(times_s)
    fields = {"count": len(alike), "time": _duration(bound_s)}
    return Remark(f"{when}_ruins", fields)


def _friends_brought(game: Game) -> int:
    """Her plus-one and its company, who came already leashed."""
    if game.tour is None or game.tour.kit.plus_one not in game.breeds:
        return 0
    charm = charms().get(game.tour.kit.charm or "")
    return len(game.witches) * (len(charm.companions) if charm else 1)


def _longest_run_of_lost_waves(end: NightEnd) -> list[int]:
    held = {stone.wave for stone in end.stones if stone.fell_at is None}
    runs = groupby(range(1, end.waves + 1), key=held.__contains__)
    return max((list(waves) for was_held, waves in runs if not was_held), key=len, default=[])


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _clock(step: int) -> str:
    return format_time(seconds_in(step))


def _duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"
