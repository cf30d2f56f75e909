"""Packs all that changes in a game into bytes, and hashes them.

A snapshot is a run of tables. Each starts with a line of text that gives its name, its number of
rows and its fields as `name:code`, where the code is the `struct` module's; the rows follow,
little-endian. Fields are named so that an old snapshot can be read by newer rules.
"""

from hashlib import blake2b
from struct import Struct
from typing import Final

from coven_rush.rules.events import NOBODY
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.missiles import Missile
from coven_rush.rules.state.party import Soundsystem
from coven_rush.rules.state.witch import Witch

FINGERPRINT_BYTES: Final = 8
# A quarry is stored as its id times this, plus its kind.
QUARRY_KINDS: Final = 3


class Table:
    def __init__(self, name: str, fields: str) -> None:
        self.name = name
        self.fields = fields
        self.pack = Struct("<" + "".join([field[-1] for field in fields.split()])).pack

    def of(self, rows: list[bytes]) -> bytes:
        return f"{self.name} {len(rows)} {self.fields}\n".encode() + b"".join(rows)


BODY: Final = "id:i area:i x:d y:d previous_x:d previous_y:d velocity_x:d velocity_y:d"
SHOVE: Final = "shove_x:d shove_y:d"

NIGHT: Final = Table(
    "night",
    "steps:i stepped_off_at:i boot_done_at:i dawn_at:i party_over_at:i outcome:b stars:b "
    "boot_gone:i countdown_gone:i hurrying:? waves:i growth_dice:i roaming_dice:i",
)
WITCHES: Final = Table(
    "witches",
    f"{BODY} {SHOVE} phase:b phase_began_at:i altitude:d previous_altitude:d held:q aim_x:d "
    "aim_y:d threw_at:i blinked_at:i hits_left:i hit_at:i grace_until:i calm_since:i back_at:i "
    "use_pressed_at:i reaching_for:i",
)
# A creature's id is its row.
CREATURES: Final = Table(
    "creatures",
    "area:i x:d y:d species:i level:b state:b health:d hurt_at:i meter:d lettered_at:i "
    "activity:b until:i goal_x:d goal_y:d heading_x:d heading_y:d walked:d ready_at:i witch:i",
)
# The others stand still and have no quarry, so most of the island is spared these fields.
AWAKE: Final = Table(
    "awake", f"id:i previous_x:d previous_y:d velocity_x:d velocity_y:d {SHOVE} quarry:i siege:i"
)
LETTERS: Final = Table("letters", f"{BODY} thrown_at:i falls_at:i mark:i")
SHOTS: Final = Table("shots", f"{BODY} thrown_at:i falls_at:i quarry:i")
SOUNDSYSTEMS: Final = Table("soundsystems", "id:i area:i health:d rose_at:i hit_at:i")
RUNES: Final = Table("runes", "creature:i x:d y:d placed_at:i")
STACKS: Final = Table("stacks", "witch:i creature:i")
GATECRASHERS: Final = Table("gatecrashers", "area:i origin:i level:b due_at:i")
WARY: Final = Table("wary", "id:i")


def fingerprint(game: Game) -> str:
    """Sixteen hex digits that change if anything in the game does."""
    return blake2b(snapshot(game), digest_size=FINGERPRINT_BYTES).hexdigest()


def snapshot(game: Game) -> bytes:
    systems = game.speakers + game.soundsystems
    stacks = [STACKS.pack(witch.id, held.id) for witch in game.witches for held in witch.stack]
    runes = [RUNES.pack(rune.creature, rune.x, rune.y, rune.placed_at) for rune in game.runes]
    gatecrashers = [
        GATECRASHERS.pack(band.area, band.origin, level, band.due_at)
        for band in game.gatecrashes
        for level in band.levels
    ]
    tables = [
        NIGHT.of([_night(game)]),
        WITCHES.of([_witch(witch) for witch in game.witches]),
        CREATURES.of([_creature(creature) for creature in game.creatures]),
        LETTERS.of([_missile(LETTERS, letter, _id(letter.mark)) for letter in game.letters]),
        SHOTS.of([_missile(SHOTS, shot, _quarry(shot.quarry)) for shot in game.shots]),
        SOUNDSYSTEMS.of([_soundsystem(system) for system in systems]),
        RUNES.of(runes),
        STACKS.of(stacks),
        GATECRASHERS.of(gatecrashers),
        AWAKE.of([_awake(creature) for creature in game.awake]),
        WARY.of([WARY.pack(creature.id) for creature in game.wary]),
    ]
    return b"".join(tables)


def _id(body: Body | None) -> int:
    return NOBODY if body is None else body.id


def _quarry(body: Body | None) -> int:
    if body is None:
        return NOBODY
    kind = 0 if isinstance(body, Creature) else 1 if isinstance(body, Witch) else 2
    return body.id * QUARRY_KINDS + kind


# The rows below keep the order of their tables' fields, a few to a line.
# fmt: off
def _night(game: Game) -> bytes:
    return NIGHT.pack(
        game.steps, game.stepped_off_at, game.boot_done_at, game.dawn_at, game.party_over_at,
        list(Outcome).index(game.outcome), game.stars,
        game.boot_gone, game.countdown_gone, game.hurrying, game.waves,
        game.growth_dice.state, game.roaming_dice.state,
    )


def _witch(witch: Witch) -> bytes:
    return WITCHES.pack(
        witch.id, witch.area, witch.x, witch.y, witch.previous_x, witch.previous_y,
        witch.velocity_x, witch.velocity_y, witch.shove_x, witch.shove_y,
        witch.phase, witch.phase_began_at, witch.altitude, witch.previous_altitude,
        witch.held, witch.aim_x, witch.aim_y, witch.threw_at, witch.blinked_at,
        witch.hits_left, witch.hit_at, witch.grace_until, witch.calm_since, witch.back_at,
        witch.use_pressed_at, _id(witch.reaching_for),
    )


def _creature(creature: Creature) -> bytes:
    return CREATURES.pack(
        creature.area, creature.x, creature.y,
        creature.breed.species, creature.breed.level, creature.state,
        creature.health, creature.hurt_at, creature.meter, creature.lettered_at,
        creature.activity, creature.until, creature.goal_x, creature.goal_y,
        creature.heading_x, creature.heading_y, creature.walked,
        creature.ready_at, creature.witch,
    )


def _awake(creature: Creature) -> bytes:
    return AWAKE.pack(
        creature.id, creature.previous_x, creature.previous_y,
        creature.velocity_x, creature.velocity_y, creature.shove_x, creature.shove_y,
        _quarry(creature.quarry), _id(creature.siege),
    )


def _missile(table: Table, missile: Missile, target: int) -> bytes:
    return table.pack(
        missile.id, missile.area, missile.x, missile.y, missile.previous_x, missile.previous_y,
        missile.velocity_x, missile.velocity_y, missile.thrown_at, missile.falls_at, target,
    )
# fmt: on


def _soundsystem(system: Soundsystem) -> bytes:
    return SOUNDSYSTEMS.pack(system.id, system.area, system.health, system.rose_at, system.hit_at)
