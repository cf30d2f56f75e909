"""Alarms for sieges, raids and troubled legends, as a few edge pointers and as captions."""

from collections.abc import Iterator
from math import atan2, radians, remainder, tau
from typing import Final

from coven_rush.rules.legends.moods import anger_fraction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.hud.edge_pointers import EdgePointer
from coven_rush.ui.night_queries import (
    coming_raids,
    health_fraction,
    legends_to_calm,
    place_name,
    sieges,
    species_of,
)
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.theme import ALARM, HIGHLIGHT

ALARM_REFRESH_STEPS: Final = 17
"""Differs from the tutorial's interval, so that the two seldom refresh in the same frame."""
MAX_SIEGE_ALARMS: Final = 4
MAX_LEGEND_ALARMS: Final = 3
"""More would hide the game, and the player could not answer them. The map shows them all."""
MERGE_ANGLES_DEG = (20, 35, 50, 90)
"""Sieges this near in bearing share an alarm. The first angle that leaves few enough is used."""
NEARBY_M: Final = 45.0
HEADLINER_SOUNDS: Final = {HeadlinerStage.MARCHING: "is heard", HeadlinerStage.POUNDING: "pounds"}
COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")


def alarm_pointers(game: Game, witch: Witch) -> list[EdgePointer]:
    """An edge pointer for each alarm, the most pressing first."""
    return [*_siege_alarms(game, witch), *_raid_alarms(game, witch), *_legend_alarms(game, witch)]


def alarm_captions(game: Game, witch: Witch) -> list[str]:
    """What the alarms sound like, for those who cannot hear them."""
    lines = []
    if under_siege := sieges(game, witch):
        worst, others = under_siege[0], len(under_siege) - 1
        text = f"<speaker> Alarm {_direction_text(witch, worst)}: {place_name(game, worst.area)}"
        lines.append(f"{text}, and *{others}* more" if others else text)
    for legend in _nearest_troubled(game, witch)[:1]:
        species = species_of(game, legend.creature)
        sound = "roars" if legend.mood is Mood.ANGRY else "moans"
        where = _direction_text(witch, legend.creature)
        lines.append(f"<{species}> The great {display_name(species)} {sound} {where}")
    for headliner in game.headliners:
        if headliner.stage in HEADLINER_SOUNDS and not game.party_over:
            sound = HEADLINER_SOUNDS[headliner.stage]
            species = species_of(game, headliner.creature)
            where = _direction_text(witch, headliner.creature)
            lines.append(f"<{species}> The great {display_name(species)} {sound} {where}")
    return lines


def _siege_alarms(game: Game, witch: Witch) -> Iterator[EdgePointer]:
    """An alarm leads to the most pressing of its sieges, shows its health, and counts them."""
    under_siege = sieges(game, witch)
    near = [system for system in under_siege if witch.gap_to(system) < NEARBY_M]
    far = [system for system in under_siege if system not in near]
    for degrees in MERGE_ANGLES_DEG:
        groups = _group_by_bearing(witch, far, radians(degrees))
        if len(groups) <= MAX_SIEGE_ALARMS:
            break
    for worst, *others in [[system] for system in near] + groups:
        label = f"\N{MULTIPLICATION SIGN}{len(others) + 1}" if others else ""
        health = health_fraction(game, worst)
        yield EdgePointer(
            f"siege {worst.area}", worst, "speaker", ALARM, health, label, urgent=True
        )


def _raid_alarms(game: Game, witch: Witch) -> Iterator[EdgePointer]:
    """Leads to the nearest older stone that is to be raided, from a wave beforehand."""
    raided = {raid.area for raid in coming_raids(game)}
    systems = (system for system in game.soundsystems if system.area in raided)
    if nearest := min(systems, key=witch.gap_to, default=None):
        yield EdgePointer("raid", nearest, "anger", HIGHLIGHT, label="raid")


def _group_by_bearing(
    witch: Witch, systems: list[Soundsystem], within: float
) -> list[list[Soundsystem]]:
    groups: dict[float, list[Soundsystem]] = {}
    for system in systems:
        own = _bearing(witch, system)
        near = (bearing for bearing in groups if abs(remainder(bearing - own, tau)) <= within)
        groups.setdefault(next(near, own), []).append(system)
    return list(groups.values())


def _legend_alarms(game: Game, witch: Witch) -> Iterator[EdgePointer]:
    """Each shows the sigil of the kin that its legend misses. The last counts those left out."""
    troubled = _nearest_troubled(game, witch)
    rest = len(troubled) - MAX_LEGEND_ALARMS
    for rank, legend in enumerate(troubled[:MAX_LEGEND_ALARMS], 1):
        label = f"+{rest}" if rank == MAX_LEGEND_ALARMS and rest else "bring"
        creature, angry = legend.creature, legend.mood is Mood.ANGRY
        colour, fraction = ALARM if angry else HIGHLIGHT, anger_fraction(game, legend)
        name, species = f"legend {creature.area}", species_of(game, creature)
        yield EdgePointer(
            name, creature, species, colour, fraction, label, sigil=True, urgent=angry
        )


def _nearest_troubled(game: Game, witch: Witch) -> list[Legend]:
    return sorted(legends_to_calm(game), key=lambda legend: witch.gap_to(legend.creature))


def _bearing(witch: Witch, body: Body) -> float:
    return atan2(body.y - witch.y, body.x - witch.x)


def _direction_text(witch: Witch, body: Body) -> str:
    if witch.gap_to(body) < NEARBY_M:
        return "close by"
    return f"to the {COMPASS[round(_bearing(witch, body) / tau * len(COMPASS)) % len(COMPASS)]}"
