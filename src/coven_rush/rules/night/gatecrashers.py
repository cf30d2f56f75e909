"""Each wave draws a few of the enraged from next door, so that no stone is ever quite safe."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.creatures.position_queries import sunflower_spot, unseen_spot
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import between
from coven_rush.rules.island.island import HOME
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind

# So that a product such as 0.29 x 100, a hair under 29 in binary, is not rounded down to 28.
ROUNDING_SLACK: Final = 1e-9
# Of the way from the soundsystem to their own stone: about the border.
GATHERING_FRACTION: Final = 0.5
# What a young one and an adult count for, where one of a mixed band counts for 1.
YOUNG_WORTH: Final = 2.0 / 3.0
ADULT_WORTH: Final = 4.0 / 3.0
# Of a band's worth. The shooters behind the wall have the rest.
WALL_FRACTION: Final = 0.5


def foresee_gatecrashers(game: Game, wave: int, areas: list[int]) -> list[Gatecrash]:
    """Whom a wave at these areas draws. The seed decides, so it can be known beforehand.

    A raid's band has an older stone's area, and shooters come as a second band behind their wall.
    """
    count = gatecrasher_count(game, wave)
    bands: list[Gatecrash] = []
    for turn, area in enumerate(areas):
        size = len(range(turn, count, len(areas)))
        if size > 0:
            bands += _bands(game, _kind(game, wave, size), area, size)
    return bands


def draw_gatecrashers(game: Game, wave: int, areas: list[int]) -> None:
    for band in foresee_gatecrashers(game, wave, areas):
        band.due_at = game.steps + steps_in(delay_s(game, band))
        game.gatecrashes.append(band)


def delay_s(game: Game, band: Gatecrash) -> float:
    """From its wave until a band sets out."""
    tuning = game.tuning.waves
    behind_s = tuning.shooter_delay_s if band.kind is GatecrashKind.SHOOTERS else 0.0
    return tuning.gatecrasher_delay_s + behind_s


def admit_gatecrashers(game: Game) -> None:
    if game.gatecrashes:
        for band in [band for band in game.gatecrashes if band.due_at <= game.steps]:
            game.gatecrashes.remove(band)
            _admit(game, band)


def gatecrasher_count(game: Game, wave: int) -> int:
    tuning, headliners = game.tuning.waves, game.tuning.headliners
    if wave in headliners.waves:
        return 0
    expected = tuning.gatecrashers_per_wave * (wave + tuning.gatecrasher_head_start)
    if any(0 < wave - woke <= headliners.breather_waves for woke in headliners.waves):
        expected *= headliners.breather_share
    return int(expected + ROUNDING_SLACK)


def _kind(game: Game, wave: int, size: int) -> GatecrashKind:
    """The kinds come round in an order of the seed's, so none comes twice running."""
    tuning = game.tuning.waves
    if size < tuning.smallest_kind:
        return GatecrashKind.MIXED
    kinds = [GatecrashKind[name.upper()] for name in tuning.gatecrasher_kinds]
    random_stream(game.island.seed, "gatecrasher-kinds").shuffle(kinds)
    return kinds[wave % len(kinds)]


def _bands(game: Game, kind: GatecrashKind, area: int, size: int) -> list[Gatecrash]:
    if kind is GatecrashKind.RAID:
        area = _raided_area(game, area)
    origins = _gates_of(game, area)
    if not origins:
        return []
    rng = random_stream(game.island.seed, f"gatecrashers/{area}")
    gate = rng.pick(origins)
    if kind is GatecrashKind.RAID:
        # Fewer of a strong species, or a raid of elks would be four times one of newts.
        size = max(1, int(size / _young_of(game, gate).strength + 0.5))
    if kind is GatecrashKind.MIXED or kind is GatecrashKind.RAID:
        levels = [rng.pick([Level.YOUNG, Level.ADULT]) for _ in range(size)]
        return [Gatecrash(area, gate, gate, kind, levels)]
    near = _within_two_borders(game, area)
    by_strength = sorted([(_young_of(game, id).strength, rank) for rank, id in enumerate(near)])
    lightest, heaviest = near[by_strength[0][1]], near[by_strength[-1][1]]
    if kind is GatecrashKind.SWARM:
        return [Gatecrash(area, lightest, gate, kind, _all_of(game, lightest, Level.YOUNG, size))]
    shooters = [id for id in near if _young_of(game, id).weapon.move.ranged]
    if kind is GatecrashKind.HEAVIES or not shooters:
        levels = _all_of(game, heaviest, Level.ADULT, size)
        return [Gatecrash(area, heaviest, gate, GatecrashKind.HEAVIES, levels)]
    wall = _all_of(game, heaviest, Level.ADULT, size * WALL_FRACTION)
    behind = _all_of(game, shooters[0], Level.YOUNG, size * (1.0 - WALL_FRACTION))
    return [
        Gatecrash(area, heaviest, gate, GatecrashKind.WALL, wall),
        Gatecrash(area, shooters[0], gate, GatecrashKind.SHOOTERS, behind),
    ]


def _gates_of(game: Game, area: int) -> list[int]:
    """The wild areas next door. One across water is used only if there is no other."""
    island, stone = game.island, game.island.areas[area].stone
    gates = [other for other in island.areas[area].neighbours if other != HOME]
    dry = [gate for gate in gates if island.is_dry_between(stone, island.areas[gate].stone)]
    return dry or gates


def _raided_area(game: Game, newest: int) -> int:
    """So many stones back along the route or, if that one is a ruin, the next that is not."""
    route = game.island.route
    last = route.index(newest)
    for index in range(max(0, last - game.tuning.waves.raid_stones_back), last):
        if index >= len(game.soundsystems) or game.soundsystems[index].standing:
            return route[index]
    return newest


def _within_two_borders(game: Game, area: int) -> list[int]:
    areas = game.island.areas
    near = areas[area].neighbours.copy()
    near += [beyond for id in areas[area].neighbours for beyond in areas[id].neighbours]
    return [id for id in dict.fromkeys(near) if id != HOME and id != area]


def _young_of(game: Game, area: int) -> Breed:
    return game.breed(game.island.areas[area].species, Level.YOUNG)


def _all_of(game: Game, origin: int, level: Level, worth: float) -> list[Level]:
    """As many of one level as are a match for a mixed band of `worth` animals."""
    each = _young_of(game, origin).strength * (ADULT_WORTH if level is Level.ADULT else YOUNG_WORTH)
    return [level] * max(1, int(worth / each + 0.5))


def _admit(game: Game, band: Gatecrash) -> None:
    areas = game.island.areas
    origin = areas[band.origin]
    border = between(areas[band.area].stone, areas[band.gate].stone, GATHERING_FRACTION)
    system = next(system for system in game.soundsystems if system.area == band.area)
    gathering = unseen_spot(game, border)
    kind = band.kind.name.lower()
    game.emit_at(EventKind.GATECRASHERS, gathering.x, gathering.y, band.area, detail=kind)
    for rank, level in enumerate(band.levels):
        spot = unseen_spot(game, sunflower_spot(gathering, rank))
        creature = add_creature(game, origin.species, level, spot.x, spot.y, State.ENRAGED)
        creature.area = origin.id
        creature.siege = system
        creature.barging = kind in game.tuning.waves.barging_kinds
