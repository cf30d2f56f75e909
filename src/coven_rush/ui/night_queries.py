"""Read-only queries on a Game, shared by the alarms, the map and the tutorial."""

from collections.abc import Iterable

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.island.island import HOME
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, Rune, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind, Soundsystem
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.letters import invitable
from coven_rush.ui.rich_text import display_name

AFTER_DAWN_S = 12.0
"""The sun is up and the stars have been shown. An offer of favours waits twice as long."""
DREAM_SEEN_M = 45.0
HEALTH_RANKS = 4
"""Sieges are sorted by coarse health, or two with similar health would keep swapping places."""


class KnownDreams:
    """The dreams that a player knows: of legends she has been near, or that the party reached."""

    def __init__(self, seen: Iterable[int] = ()) -> None:
        self.seen = set(seen)
        """The areas whose legends the witch has come near. A save stores them."""

    def update(self, game: Game, witch: Witch) -> None:
        legend = game.legends.get(witch.area)
        if legend and witch.distance_to(legend.bed.x, legend.bed.y) < DREAM_SEEN_M:
            self.seen.add(witch.area)

    def dreamers(self, game: Game, witch: Witch) -> list[Legend]:
        """The known legends that still sleep with a dream to grant, nearest first."""
        known = self.seen.union(system.area for system in game.soundsystems)
        legends = (game.legends[area] for area in sorted(known & game.legends.keys()))
        dreaming = [legend for legend in legends if legend.sleeping and not legend.quest_done]
        dreaming.sort(key=lambda legend: witch.gap_to(legend.creature))
        return dreaming


def is_first_night(game: Game) -> bool:
    return game.tour is not None and game.tour.is_first_night


def place_name(game: Game, area: int) -> str:
    return "home" if area <= HOME else f"the {display_name(game.island.areas[area].type)}"


def species_of(game: Game, creature: Creature) -> str:
    return game.species[creature.breed.species]


def breed_name(level: Level, species: str) -> str:
    """Such as "young pine marten"."""
    return f"{level.name.lower()} {display_name(species)}"


def wanted_by(legend: Legend) -> str:
    """What it dreams of, such as "an *adult hare*"."""
    kind = breed_name(legend.dream.level, legend.dream.species)
    return f"{'an' if kind.startswith('a') else 'a'} *{kind}*"


def species_fields(species: str) -> dict[str, object]:
    """The values of `{species}` and `{sigil}` in HUD text."""
    return {"species": display_name(species), "sigil": species}


def sieges(game: Game, witch: Witch) -> list[Soundsystem]:
    """The soundsystems under siege: home (as one speaker), then the weakest, then the nearest."""
    if game.party_over:
        return []
    # Targets count too, so the alarm precedes a legend's first blow and lasts in slowed time.
    angry = (legend for legend in game.legends.values() if legend.mood is Mood.ANGRY)
    bombarded = [legend.creature.target for legend in angry]
    recent_step = game.steps - steps_in(presentation().party.under_siege_s)

    def under_siege(system: Soundsystem) -> bool:
        return (system.hit_at > recent_step or system in bombarded) and system.standing

    def priority(system: Soundsystem) -> tuple[int, float]:
        return round(HEALTH_RANKS * health_fraction(game, system)), witch.gap_to(system)

    at_home = list(filter(under_siege, game.speakers))[:1]
    return at_home + sorted(filter(under_siege, game.soundsystems), key=priority)


def health_fraction(game: Game, system: Soundsystem) -> float:
    """A soundsystem's health from 0 to 1. Home's speakers count as one."""
    if system.area != HOME:
        return system.health / system.full_health
    health = sum((each.health for each in game.speakers), 0.0)
    return health / sum((each.full_health for each in game.speakers), 0.0)


def next_wave_areas(game: Game) -> list[int]:
    """The areas that the next wave takes, if a wave is what comes next."""
    return [] if game.party_over or dawn_is_next(game) else next_areas(game)


def next_wave_area(game: Game, witch: Witch) -> int | None:
    """This witch's area in the next wave. Witches share areas when the route has too few left."""
    areas = next_wave_areas(game)
    return areas[witch.id % len(areas)] if areas else None


def next_gatecrashes(game: Game) -> list[Gatecrash]:
    return foresee_gatecrashers(game, game.waves + 1, next_wave_areas(game))


def coming_raids(game: Game) -> list[Gatecrash]:
    """The raids on older stones that are about to set out, and those of the next wave."""
    bands = [] if game.party_over else game.gatecrashes + next_gatecrashes(game)
    return [band for band in bands if band.kind is GatecrashKind.RAID]


def species_of_band(game: Game, band: Gatecrash) -> str:
    return game.island.areas[band.origin].species


def baby_will_come_home(game: Game, area: int) -> bool:
    """Whether the area is a ruin whose baby will return by itself, and so settle its legend."""
    ruins = (system for system in game.soundsystems if not system.standing)
    awaited = any(ruin.area == area and ruin.baby_home_at == NEVER for ruin in ruins)
    return awaited and game.tuning.recovery.enabled


def legends_to_calm(game: Game) -> list[Legend]:
    """The angry, and those of the restless whose kin will not come back without her help."""
    return [
        legend
        for legend in troubled_legends(game)
        if legend.mood is Mood.ANGRY or not baby_will_come_home(game, legend.creature.area)
    ]


def granted_legends(game: Game) -> list[Legend]:
    """Those whose dreams have been granted. A headliner gives its buff without that."""
    headliners = [headliner.legend for headliner in game.headliners]
    return [one for one in game.legends.values() if one.quest_done and one not in headliners]


def needs_kin(game: Game, area: int) -> bool:
    """Whether the area has a legend that could still grow restless. The first night has none."""
    legend = game.legends.get(area)
    if legend is None or is_first_night(game):
        return False
    return not legend.befriended and legend.mood is not Mood.HEADLINING


def kin_is_posted(game: Game, legend: Legend) -> bool:
    """Whether one of its species has been put down in its area, arrived there or not."""
    species, area = legend.creature.breed.species, legend.creature.area
    runes = (rune for rune in game.runes if game.creatures[rune.creature].breed.species == species)
    return any(game.island.area_at(rune.x, rune.y) == area for rune in runes)


def threatened_areas(game: Game) -> set[int]:
    """Those that are besieged or marched on, or will be with the next wave."""
    enraged = (one for one in game.wary if one.state is State.ENRAGED and one.about)
    areas = {one.siege.area for one in enraged if one.siege}
    areas.update(band.area for band in game.gatecrashes + coming_raids(game))
    return areas.union(next_wave_areas(game))


def runes_of(game: Game, witch: Witch) -> list[Rune]:
    return [rune for rune in game.runes if game.creatures[rune.creature].witch == witch.id]


def uninvited_natives(game: Game, area: int) -> list[Creature]:
    """The natives that a wave there would enrage."""
    return [
        creature
        for creature in game.creatures
        if creature.area == area
        and creature.breed.fights
        and creature.state is State.WILD
        and invitable(creature)
    ]
