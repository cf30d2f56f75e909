"""Statistics of whole nights played by bots. The field names are public JSON keys."""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean, median_low

from msgspec import Struct

from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.intent import Command, Intent
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.step import step
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.balance.night_timeline import NightTimeline
from coven_rush.tools.simulation import Simulation

DECIMALS = 2


class BotNightStats(Struct, kw_only=True):
    bot: str
    seed: int
    outcome: Outcome
    stars: int
    waves: int
    seconds: float
    first_threat_wave: int | None
    """The first wave that sent a creature at a soundsystem, whether or not guards stopped it."""
    first_siege_wave: int | None
    """The wave in which a soundsystem took its first blow."""
    home_lost_wave: int | None
    knockouts: int
    hits: int
    quests: int
    angry_legends: int
    standing: list[int]
    """Soundsystems as each wave lands, and at the night's end."""
    army: list[int]
    """Leashed creatures, at the same times."""
    first_favour_s: float | None
    """From the step-off."""
    favours: int
    longest_favour_wait_s: float | None
    build: dict[str, int]
    """Her favours at the night's end, with their ranks."""
    drops: int
    won_back: int
    headliners: int
    headliners_won: int
    headliner_fights_s: list[float]
    """From each one's entrance until it was won."""
    struck_waves: list[int]
    longest_calm_waves: int
    """The most waves running in which no soundsystem was struck."""
    lost_waves: list[int]
    """The wave in which each soundsystem was lost."""
    worst_five_waves: int
    """The most soundsystems that any five waves running lost."""
    faults: list[str]


class BotSummary(Struct, kw_only=True):
    """A summary of one bot's nights. Counts of what happened in them are means per night."""

    bot: str
    nights: int
    dawns: int
    grey_dawns: int
    parties_over: int
    stars: int
    """The median over the nights that reached dawn."""
    standing: float
    latest_first_threat_wave: int | None
    earliest_home_lost_wave: int | None
    latest_party_over_wave: int | None
    knockouts: float
    quests: float
    latest_first_favour_s: float | None
    favours: float
    longest_favour_wait_s: float | None
    winning_builds: int
    """How many different sets of favours reached dawn."""
    drops: float
    won_back: float
    headliners_won: float
    headliner_fight_s: float | None
    """The median, as are the next two."""
    longest_calm_waves: int
    worst_five_waves: int


def play_night(
    bot: str,
    seed: int,
    tuning: Tuning,
    first_favour: str | None = None,
    tour: TourNight | None = None,
) -> BotNightStats:
    simulation = Simulation(NightSpec(seed, tuning, tour=tour).new_game(), bot)
    game = simulation.game
    timeline = NightTimeline()
    counts = timeline.counts
    standing: list[int] = []
    army: list[int] = []
    first_threat_wave = home_lost_wave = None
    for events in simulation.run(partial(_step_offering, first_favour) if first_favour else step):
        if first_threat_wave is None and any(creature.siege for creature in game.awake):
            first_threat_wave = game.waves
        for event in events:
            timeline.record(event)
            if event.kind is EventKind.WAVE:
                standing.append(game.soundsystems_standing)
                army.append(len(game.leashed))
            elif event.kind is EventKind.GATECRASHERS and first_threat_wave is None:
                # The witch may win gatecrashers over before the check above sees them.
                first_threat_wave = timeline.wave
            elif event.kind is EventKind.SOUNDSYSTEM_LOST and event.area == HOME:
                home_lost_wave = timeline.wave
    return BotNightStats(
        bot=bot,
        seed=seed,
        outcome=game.outcome,
        stars=game.stars,
        waves=game.waves,
        seconds=round(game.seconds, DECIMALS),
        first_threat_wave=first_threat_wave,
        first_siege_wave=min(timeline.struck_waves, default=None),
        home_lost_wave=home_lost_wave,
        knockouts=counts[EventKind.KNOCKOUT],
        hits=counts[EventKind.WITCH_HIT],
        quests=counts[EventKind.QUEST_DONE],
        angry_legends=counts[EventKind.LEGEND_ANGRY],
        standing=[*standing, game.soundsystems_standing],
        army=[*army, len(game.leashed)],
        first_favour_s=_rounded(timeline.first_favour_s()),
        favours=timeline.favours_taken(),
        longest_favour_wait_s=_rounded(timeline.longest_favour_wait_s(game.seconds)),
        build=game.witches[0].favours,
        drops=counts[EventKind.DROP],
        won_back=counts[EventKind.WON_BACK],
        headliners=counts[EventKind.HEADLINER_WOKE],
        headliners_won=counts[EventKind.HEADLINER_WON],
        headliner_fights_s=[round(seconds, DECIMALS) for seconds in timeline.fights_s],
        struck_waves=timeline.struck_waves,
        longest_calm_waves=timeline.longest_calm_waves(),
        lost_waves=timeline.lost_waves,
        worst_five_waves=timeline.worst_stretch_losses(),
        faults=simulation.faults,
    )


def _step_offering(
    favour: str, game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()
) -> list[Event]:
    """A step after which a witch's first offer has only this card."""
    events = step(game, intents, commands)
    for witch in game.witches:
        if witch.offer and witch.offers_made == 1:
            witch.offer = [favour]
    return events


def _rounded(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, DECIMALS)


def _longest(times: Iterable[float | None]) -> float | None:
    return max((seconds for seconds in times if seconds is not None), default=None)


def summarise_bot(bot: str, nights: list[BotNightStats]) -> BotSummary:
    own = [night for night in nights if night.bot == bot]
    dawns = [night for night in own if night.outcome is Outcome.DAWN]
    over = [night.waves for night in own if night.outcome is Outcome.PARTY_OVER]
    home_lost = [night.home_lost_wave for night in own if night.home_lost_wave is not None]
    threats = [night.first_threat_wave for night in own if night.first_threat_wave is not None]
    fights = [seconds for night in own for seconds in night.headliner_fights_s]
    return BotSummary(
        bot=bot,
        nights=len(own),
        dawns=len(dawns),
        grey_dawns=sum(night.outcome is Outcome.GREY_DAWN for night in own),
        parties_over=len(over),
        stars=median_low(night.stars for night in dawns) if dawns else 0,
        standing=round(fmean(night.standing[-1] for night in own), DECIMALS),
        latest_first_threat_wave=max(threats, default=None),
        earliest_home_lost_wave=min(home_lost, default=None),
        latest_party_over_wave=max(over, default=None),
        knockouts=round(fmean(night.knockouts for night in own), DECIMALS),
        quests=round(fmean(night.quests for night in own), DECIMALS),
        latest_first_favour_s=_longest(night.first_favour_s for night in own),
        favours=round(fmean(night.favours for night in own), DECIMALS),
        longest_favour_wait_s=_longest(night.longest_favour_wait_s for night in own),
        winning_builds=len({frozenset(night.build) for night in dawns}),
        drops=round(fmean(night.drops for night in own), DECIMALS),
        won_back=round(fmean(night.won_back for night in own), DECIMALS),
        headliners_won=round(fmean(night.headliners_won for night in own), DECIMALS),
        headliner_fight_s=median_low(fights) if fights else None,
        longest_calm_waves=median_low(night.longest_calm_waves for night in own),
        worst_five_waves=median_low(night.worst_five_waves for night in own),
    )
