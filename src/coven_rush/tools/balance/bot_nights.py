"""Statistics of whole nights played by bots. The field names are public JSON keys."""

from collections import Counter
from statistics import fmean, median_low

from msgspec import Struct

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.game import Outcome
from coven_rush.session.night_spec import NightSpec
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
    faults: list[str]


class BotSummary(Struct, kw_only=True):
    """A summary of one bot's nights. `standing`, `knockouts` and `quests` are means per night."""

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


def play_night(bot: str, seed: int, tuning: Tuning) -> BotNightStats:
    simulation = Simulation(NightSpec(seed, tuning).new_game(), bot)
    game = simulation.game
    counts: Counter[EventKind] = Counter()
    standing: list[int] = []
    army: list[int] = []
    first_threat_wave = first_siege_wave = home_lost_wave = None
    for events in simulation.run():
        if first_threat_wave is None and any(creature.siege for creature in game.awake):
            first_threat_wave = game.waves
        for event in events:
            counts[event.kind] += 1
            if event.kind is EventKind.WAVE:
                standing.append(game.soundsystems_standing)
                army.append(len(game.leashed))
            elif event.kind is EventKind.GATECRASHERS and first_threat_wave is None:
                # The witch may win gatecrashers over before the check above sees them.
                first_threat_wave = counts[EventKind.WAVE]
            elif event.kind is EventKind.SOUNDSYSTEM_HIT and first_siege_wave is None:
                first_siege_wave = counts[EventKind.WAVE]
            elif event.kind is EventKind.SOUNDSYSTEM_LOST and event.area == HOME:
                home_lost_wave = counts[EventKind.WAVE]
    return BotNightStats(
        bot=bot,
        seed=seed,
        outcome=game.outcome,
        stars=game.stars,
        waves=game.waves,
        seconds=round(game.seconds, DECIMALS),
        first_threat_wave=first_threat_wave,
        first_siege_wave=first_siege_wave,
        home_lost_wave=home_lost_wave,
        knockouts=counts[EventKind.KNOCKOUT],
        hits=counts[EventKind.WITCH_HIT],
        quests=counts[EventKind.QUEST_DONE],
        angry_legends=counts[EventKind.LEGEND_ANGRY],
        standing=[*standing, game.soundsystems_standing],
        army=[*army, len(game.leashed)],
        faults=simulation.faults,
    )


def summarise_bot(bot: str, nights: list[BotNightStats]) -> BotSummary:
    own = [night for night in nights if night.bot == bot]
    dawns = [night for night in own if night.outcome is Outcome.DAWN]
    over = [night.waves for night in own if night.outcome is Outcome.PARTY_OVER]
    home_lost = [night.home_lost_wave for night in own if night.home_lost_wave is not None]
    threats = [night.first_threat_wave for night in own if night.first_threat_wave is not None]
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
    )
