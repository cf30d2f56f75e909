"""Alarms for sieges, raids, troubled legends and support acts, as edge pointers and as captions."""

from collections.abc import Iterator
from math import atan2, tau
from typing import Final

from coven_rush.rules.island.island import HOME
from coven_rush.rules.legends.moods import anger_fraction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.legend import Legend, Mood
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
from coven_rush.ui.theme import ALARM, FRIENDLY, HIGHLIGHT

ALARM_REFRESH_STEPS: Final = 17
"""Differs from the tutorial's interval, so that the two seldom refresh in the same frame."""
NEARBY_M: Final = 45.0
HEADLINER_SOUNDS: Final = {HeadlinerStage.MARCHING: "is heard", HeadlinerStage.POUNDING: "pounds"}
COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")


def home_alarm(game: Game, witch: Witch) -> EdgePointer | None:
    for speaker in sieges(game, witch)[:1]:
        if speaker.area == HOME:
            return EdgePointer(
                "home", speaker, "home", ALARM, label="HOME", urgent=True, is_home=True
            )
    return None


def alarm_pointers(game: Game, witch: Witch) -> list[EdgePointer]:
    """An edge pointer for each alarm but home's, the most pressing first."""
    alarms = [*_siege_alarms(game, witch), *_legend_alarms(game, witch), *_raid_alarms(game, witch)]
    return [*alarms, *_arriving_support(game)]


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
    """Each dial shows its soundsystem's health."""
    for system in sieges(game, witch):
        if system.area != HOME:
            name, health = f"siege {system.area}", health_fraction(game, system)
            yield EdgePointer(name, system, "speaker", ALARM, health, "siege", urgent=True)


def _raid_alarms(game: Game, witch: Witch) -> Iterator[EdgePointer]:
    """Leads to the nearest older stone that is to be raided, from a wave beforehand."""
    raided = {raid.area for raid in coming_raids(game)}
    systems = (system for system in game.soundsystems if system.area in raided)
    if nearest := min(systems, key=witch.gap_to, default=None):
        yield EdgePointer("raid", nearest, "anger", HIGHLIGHT, label="raid")


def _arriving_support(game: Game) -> Iterator[EdgePointer]:
    """A support act is announced long before it has walked into sight."""
    for act in game.support_acts:
        creature = act.creature
        on_its_way = creature.distance_to(act.bed.x, act.bed.y) > creature.radius
        if act.mood is Mood.HAPPY and on_its_way and not game.party_over:
            name, species = f"support {creature.area}", species_of(game, creature)
            yield EdgePointer(name, creature, species, FRIENDLY, label="friend", sigil=True)


def _legend_alarms(game: Game, witch: Witch) -> Iterator[EdgePointer]:
    """Each shows the sigil of the kin that its legend misses, and how angry it is."""
    for legend in _nearest_troubled(game, witch):
        creature, angry = legend.creature, legend.mood is Mood.ANGRY
        colour, fraction = ALARM if angry else HIGHLIGHT, anger_fraction(game, legend)
        label = "angry giant" if angry else "giant stirs"
        name, species = f"legend {creature.area}", species_of(game, creature)
        yield EdgePointer(
            name, creature, species, colour, fraction, label, sigil=True, urgent=angry
        )


def _nearest_troubled(game: Game, witch: Witch) -> list[Legend]:
    return sorted(legends_to_calm(game), key=lambda legend: witch.gap_to(legend.creature))


def _direction_text(witch: Witch, body: Body) -> str:
    if witch.gap_to(body) < NEARBY_M:
        return "close by"
    bearing = atan2(body.y - witch.y, body.x - witch.x)
    return f"to the {COMPASS[round(bearing / tau * len(COMPASS)) % len(COMPASS)]}"
