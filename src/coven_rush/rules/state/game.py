"""One night: all that is fixed at its start, and all that changes."""

from enum import Enum

from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.favours import Favour
from coven_rush.content.world.rules_content import Fauna, RulesContent
from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.events import NO_AREA, NOBODY, Event, EventKind
from coven_rush.rules.island.island import Island
from coven_rush.rules.island.pathfinding import Pathfinder
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.creature import Creature, Rune
from coven_rush.rules.state.headliner import Headliner, PatternBlow
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.letter import Letter
from coven_rush.rules.state.missiles import Shot, SlimePatch
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.soundsystem import Gatecrash, Soundsystem
from coven_rush.rules.state.witch import Witch


class Picking:
    """A bush whose berry has been eaten, until it regrows."""

    def __init__(self, area: int, bush: int, ripe_at: int) -> None:
        self.area = area
        self.bush = bush  # Into the area's bushes.
        self.ripe_at = ripe_at


class Outcome(Enum):
    """The values are public: `sim --json` prints them."""

    RUNNING = "running"
    DAWN = "dawn"
    GREY_DAWN = "grey_dawn"
    PARTY_OVER = "party_over"


class Game:
    """Fields that end in `_at` hold a step, or NEVER."""

    def __init__(
        self,
        tuning: Tuning,
        island: Island,
        breeds: dict[str, list[Breed]],
        happy_legends: dict[str, Breed],
        fauna: Fauna,
        tour: TourNight | None,
    ) -> None:
        self.tuning = tuning
        self.first_tuning = tuning  # What the breeds were made with, whatever is retuned since.
        self.fauna = fauna
        self.tour = tour  # None on a free night. The rules play by the tuning, and never read it.
        self.island = island
        self.pathfinder = Pathfinder(island, tuning.roaming.travel.clearance_m)
        self.breeds = breeds  # By species, then by level.
        self.happy_legends = happy_legends  # By species. Each has an attack that shoots.
        self.buffs = fauna.buffs  # By species.
        self.favours = favours_and_buffs(fauna)
        self.acts = fauna.acts  # By species.
        self.species = list(breeds)

        self.steps = 0  # The clock, which starts with the cast.
        self.stepped_off_at = NEVER
        self.boot_done_at = NEVER
        self.dawn_at = NEVER
        self.party_over_at = NEVER
        self.outcome = Outcome.RUNNING
        self.stars = 0

        # Steps of the Boot and of the running countdown that are gone. Hurry skips some.
        self.boot_gone = 0
        self.countdown_gone = 0
        self.hurrying = False
        self.waves = 0
        self.slowed = False  # Whether time is slowed outside the circles that witches stand in.
        self.slowed_changed_at = NEVER
        self.party_level = 0
        self.buzz = 0.0  # Toward the next level.

        self.witches: list[Witch] = []
        self.creatures: list[Creature] = []  # By id. Those that ran off keep their place.
        self.awake: list[Creature] = []  # The creatures that step.
        self.wary: list[Creature] = []  # The awake ones that may have a foe or a witch near.
        self.legends: dict[int, Legend] = {}  # By area. Home has none.
        self.support_acts: list[Legend] = []  # In the order that they came.
        self.relics = [
            Relic(id, buried.kind, buried.at.x, buried.at.y)
            for id, buried in enumerate(island.relics)
        ]
        self.runes: list[Rune] = []
        self.letters: list[Letter] = []
        self.shots: list[Shot] = []
        self.patches: list[SlimePatch] = []
        self.pickings: list[Picking] = []  # The bushes that are bare.
        self.speakers: list[Soundsystem] = []  # Home's that have risen, clockwise from the top.
        self.soundsystems: list[Soundsystem] = []  # In the route's order, ruins included.
        self.gatecrashes: list[Gatecrash] = []  # Those on their way.
        self.friends: list[int] = []  # All who were ever leashed. A friend's place gives its name.
        self.drops: list[BassDrop] = []
        self.headliners: list[Headliner] = []  # In the order that they woke, won over or not.
        self.pattern_blows: list[PatternBlow] = []

        self.growth_rng = random_stream(island.seed, "growth")
        self.roaming_rng = random_stream(island.seed, "roaming")
        self.favour_rng = random_stream(island.seed, "favours")
        self.pattern_rng = random_stream(island.seed, "patterns")
        self.events: list[Event] = []  # Gathered until `step` hands them over.

    @property
    def seconds(self) -> float:
        return seconds_in(self.steps)

    @property
    def booted(self) -> bool:
        return self.boot_done_at != NEVER

    @property
    def party_over(self) -> bool:
        return self.party_over_at != NEVER

    @property
    def soundsystems_standing(self) -> int:
        """Home's speakers are not counted."""
        return len([system for system in self.soundsystems if system.standing])

    @property
    def leashed(self) -> list[Creature]:
        stacked = [creature for witch in self.witches for creature in witch.stack]
        return stacked + [self.creatures[rune.creature] for rune in self.runes]

    @property
    def headliner_up(self) -> bool:
        """Whether one has woken, and has still to be won over."""
        for headliner in self.headliners:
            if not headliner.won:
                return not self.party_over
        return False

    @property
    def every_legend(self) -> list[Legend]:
        """The areas' own, and then the support acts."""
        return [*self.legends.values(), *self.support_acts]

    def legend_of(self, creature: Creature) -> Legend:
        for legend in self.support_acts:
            if legend.creature is creature:
                return legend
        return self.legends[creature.area]

    def headliner_of(self, creature: Creature) -> Headliner:
        return next(one for one in self.headliners if one.creature is creature)

    def breed(self, species: str, level: Level) -> Breed:
        return self.breeds[species][level]

    def seconds_since(self, step: int) -> float:
        return seconds_in(self.steps - step)

    def emit(self, kind: EventKind, subject: Body) -> None:
        self.emit_at(kind, subject.x, subject.y, subject.area, subject.id)

    def emit_at(
        self,
        kind: EventKind,
        x: float = 0.0,
        y: float = 0.0,
        area: int = NO_AREA,
        subject: int = NOBODY,
        detail: str = "",
    ) -> None:
        self.events.append(Event(kind, self.seconds, x, y, area, subject, detail))


def favours_and_buffs(fauna: Fauna | RulesContent) -> dict[str, Favour]:
    """All that can be offered. A legend's buff goes by its species."""
    buffs = {name: Favour(it.name, it.says, "buff", it.gives) for name, it in fauna.buffs.items()}
    # A pack's species may share its name with a favour, and then takes its place.
    return buffs | {name: it for name, it in fauna.favours.items() if name not in buffs}
