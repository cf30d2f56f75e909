"""Checks a pack by using it: bakes its art, generates its scenery and has its species fight."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import NamedTuple

from coven_rush.assets.generators import all_sheet_keys, bake, records_of
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.packs import file_of, packs, use_packs
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import Kit, tour_night
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.attacks import attacks
from coven_rush.content.world.buffs import buffs
from coven_rush.content.world.rules_content import current_content
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import SheetKey
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.game_setup import plan_night_island
from coven_rush.rules.intent import CENTIMETRES, Button, Intent
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.tools.art.lookup_by_name import Subject, sheet_of
from coven_rush.tools.balance.arena import Arena
from coven_rush.tools.sanity_checks import SanityChecker
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, ChunkCoord

MAX_SPRITES = 8000
MAX_PALETTES = 6000
"""With the built-in art, these still fit the atlas's tables."""
MAX_MEGABYTES = 200
SEED = 0
FIGHT_S = 8.0
FROM_LEGEND_M = 26.0
SIDES = ((State.ENRAGED, 10.0), (State.HAPPY, -10.0))
"""The state of each side in a fight, and how many metres east of the witch it starts."""


class PackChanges(NamedTuple):
    """The sheets and areas that the open packs add or change, even through a record they use."""

    sheets: list[SheetKey]
    areas: list[str]


class ArtSize(NamedTuple):
    sprites: int
    megabytes: float


def find_changes() -> PackChanges:
    folders = packs()
    use_packs(())
    try:
        built_in_sheets, built_in_areas = _sheet_records(), _area_records()
    finally:
        use_packs(folders)
    return PackChanges(
        sheets=[
            key for key, records in _sheet_records().items() if built_in_sheets.get(key) != records
        ],
        areas=[
            name for name, records in _area_records().items() if built_in_areas.get(name) != records
        ],
    )


def bake_all(pack: Path, keys: Iterable[SheetKey]) -> ArtSize:
    """Keeps no sheet, and stops as soon as the totals are over a limit."""
    sprites, megabytes = 0, 0.0
    palettes: set[bytes] = set()
    for key in keys:
        for sprite in bake(key).values():
            sprites += 1
            megabytes += sprite.texels.nbytes / 10**6
            palettes.add(sprite.palette.tobytes())
        for total, limit, unit in (
            (sprites, MAX_SPRITES, "sprites"),
            (len(palettes), MAX_PALETTES, "palettes"),
            (megabytes, MAX_MEGABYTES, "MB"),
        ):
            if total > limit:
                fault = f"its art is over the limit of {limit:,} {unit}"
                raise UserError(f"{pack}: {fault}. Leave some records out.")
    return ArtSize(sprites, megabytes)


def play_areas(names: Iterable[str]) -> None:
    arena = Arena(SEED, load_tuning("classic", None, ()))
    generator = ChunkGenerator(arena.island)
    for name in names:
        on_tour = area_types()[name].tour_only
        _generate_scenery(_tour_generator(name) if on_tour else generator, name)
        for stage_fight in (_stage_melee, _stage_legend):
            target = stage_fight(arena, area_types()[name].species.name)
            _fight(arena.game, name, target)


def _tour_generator(area_type: str) -> ChunkGenerator:
    """For the first island of the Tour that has an area type."""
    island = next(name for name, each in tour_islands().items() if area_type in each.area_types)
    night = tour_night(island, Kit())
    return ChunkGenerator(plan_night_island(SEED, night_tuning(night), current_content(), night))


def _generate_scenery(generator: ChunkGenerator, area_type: str) -> None:
    """Generates the chunk under the set piece of every area of one type."""
    for area in generator.island.areas:
        if area.type == area_type:
            site, _ = generator.plan_with_landmarks(area.id)
            generator.generate(ChunkCoord(*(int(metres // CHUNK_M) for metres in site.set_piece)))


def _stage_melee(arena: Arena, species: str) -> Creature:
    """Sets a species' young and adults on each other and the witch. Returns her target."""
    arena.reset()
    fighters = [
        arena.add_creature(species, level, state, east)
        for level, (state, east) in product((Level.YOUNG, Level.ADULT), SIDES)
    ]
    arena.put_witch(aloft=False)
    return fighters[0]


def _stage_legend(arena: Arena, species: str) -> Creature:
    """Stages an angry legend alone, since it would calm down among its kin in the melee."""
    game = arena.reset()
    legend = scene_setup.add_legend(game, arena.area)
    legend.creature.breed = game.breeds[species][Level.LEGEND]
    scene_setup.put_witch(game, game.witches[0], legend.bed.x + FROM_LEGEND_M, legend.bed.y)
    scene_setup.make_angry(game, legend)
    return legend.creature


def _fight(game: Game, area_type: str, target: Creature) -> None:
    """The witch has the buff of the area's species, and keeps throwing."""
    grant_buff(game, game.witches[0], area_types()[area_type].species.name)
    checker = SanityChecker()
    for _ in range(steps_in(FIGHT_S)):
        aim = int(target.x * CENTIMETRES), int(target.y * CENTIMETRES)
        step(game, [Intent(0, 0, *aim, Button.THROW)], ())
        if faults := checker.check(game):
            fault = f"its trial fight went wrong ({faults[0]})"
            raise UserError(f"{file_of('areas', area_type)}: species: {fault}. Ease its attacks.")


def _sheet_records() -> dict[SheetKey, list[object]]:
    """The records behind each of the game's sheets, and those that only the art tools use."""
    subjects = [Subject("trees", name) for name in plants()]
    subjects += [Subject("props", name) for name in props().set_pieces]
    keys = [*all_sheet_keys(), *(sheet_of(*each) for each in product(subjects, sheet_keys.SCALES))]
    records = {key: records_of(key) for key in keys}
    for key in keys:
        piece, _, floor = key.name.partition("/")
        if key.kind == "prop" and floor:
            for number in range(props().set_pieces[piece].family_size):
                records[key._replace(name=VariantName(key.name, "", number).text)] = records[key]
    return records


def _area_records() -> dict[str, list[object]]:
    records: dict[str, list[object]] = {}
    for name, area_type in area_types().items():
        species = area_type.species
        own_attacks = attacks()[species.attack], attacks()[species.legend_attack]
        records[name] = [area_type, own_attacks, buffs()[species.name]]
    return records
