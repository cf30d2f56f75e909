"""The art check: bakes every sheet, and runs the checks that apply to each."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from coven_rush.art.creatures.party_gear import SHOE_UNITS_PX
from coven_rush.assets.generators import GENERATORS, all_sheet_keys
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.content.art.party_gear import gear
from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.world.areas import AreaType, area_types
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.rig_data import unpack_rig_data
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, SheetKey, Sprite
from coven_rush.tools.art import art_check_rules, tree_change_check
from coven_rush.tools.art.batch_baker import BatchBaker
from coven_rush.tools.art.glowing_materials import check_sheet_glows
from coven_rush.tools.art.lookup_by_name import tree_sheet_keys
from coven_rush.tools.art.night_budget import (
    ArtTotal,
    SheetsByKey,
    night_totals,
    sheets_by_night,
    total_of,
)
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait
from coven_rush.view.creatures.creature_sprites import LEGEND_GLOW, SELF_GLOW

CreaturePortraits = dict[CreatureJob, Sprite]
SILHOUETTE_LEVELS = ("young", "adult")
RECOLOURED_LEVEL = "young"
MOON_FRACTION = 0.2
"""The moonlight that makes a floor about as bright as the renderer draws it under clouds."""


class ArtFailure(NamedTuple):
    rule: str
    subject: str
    fault: str


class ArtReport(NamedTuple):
    sprites: int
    megabytes: float
    nights: dict[str, ArtTotal]
    failures: list[ArtFailure]


def check_art(baker: BatchBaker) -> ArtReport:
    baked = baker.bake_sheets(all_sheet_keys())
    jobs = [CreatureJob(*each) for each in product(genomes(), LEVELS)]
    jobs += [CreatureJob(species, RECOLOURED_LEVEL, recoloured=True) for species in genomes()]
    portraits = baker.map(draw_portrait, jobs, "Drawing")
    nights = night_totals(sheets_by_night(), baked, baker.bake_sheets)

    failures = [
        *check_bodies(portraits),
        *_check_faces(baked),
        *_check_shoes(baked),
        *_check_trees(baked),
        *_check_budget(nights),
    ]
    for area in area_types().values():
        failures += check_habitat(area, portraits, baked)
    for key, sheet in baked.items():
        failures += _failures("glow", _describe_key(key), check_sheet_glows(key, sheet))
        failures += _failures(
            "palette", _describe_key(key), art_check_rules.check_palette_layout(sheet)
        )
    for key in (*GENERATORS["witch"].all_keys(), *GENERATORS["party-witch"].all_keys()):
        failures += _failures(
            "flecks", _describe_key(key), art_check_rules.check_stray_pixels(baked[key])
        )
    sprites, megabytes = total_of(baked.values())
    return ArtReport(sprites, megabytes, nights, failures)


def accept_trees(baker: BatchBaker) -> int:
    """Saves the fingerprints of the trees as they now are, and returns how many."""
    trees = baker.bake_sheets(key for key in tree_sheet_keys() if _is_built_in(key))
    tree_change_check.save_fingerprints(
        {key.name: tree_change_check.fingerprint(sheet) for key, sheet in trees.items()}
    )
    return len(trees)


def check_bodies(portraits: CreaturePortraits) -> Iterator[ArtFailure]:
    names = sorted({job.species for job in portraits})
    for species in names:
        levels: dict[str, Sprite] = {
            level: portraits[CreatureJob(species, level)] for level in LEVELS
        }
        yield from _failures("growth", species, art_check_rules.check_growth(levels))
        recoloured = portraits[CreatureJob(species, RECOLOURED_LEVEL, recoloured=True)]
        yield from _failures(
            "palette",
            species,
            art_check_rules.check_palette_swap(levels[RECOLOURED_LEVEL], recoloured),
        )
    for level in SILHOUETTE_LEVELS:
        by_species = {species: portraits[CreatureJob(species, level)] for species in names}
        yield from _failures("silhouette", level, art_check_rules.check_silhouettes(by_species))


def check_habitat(
    area: AreaType, portraits: CreaturePortraits, baked: SheetsByKey
) -> Iterator[ArtFailure]:
    """Checks that an area's species stands out from its floor, in that area's light."""
    species, mood = area.species.name, area.recipe.mood
    floor = baked[sheet_keys.floor(area.recipe.floor, GROUND_SCALE)][FrameKey("plain")]
    moonlit = np.add(rgb(mood.shade), scale_colour(rgb(mood.moonlight), MOON_FRACTION))
    for level in LEVELS:
        own_light = LEGEND_GLOW if level == "legend" else SELF_GLOW
        faults = art_check_rules.check_contrast(
            portraits[CreatureJob(species, level)], floor, moonlit, own_light
        )
        yield from _failures("brightness", f"{species}/{level}", faults)


def _check_budget(nights: dict[str, ArtTotal]) -> Iterator[ArtFailure]:
    for night, total in nights.items():
        yield from _failures("budget", night, art_check_rules.check_budget(*total))


def _check_faces(baked: SheetsByKey) -> Iterator[ArtFailure]:
    """The game lays eye sprites on an anchor, so one must be visible and the faces must differ."""
    for species, level in product(genomes(), LEVELS):
        awake = sheet_keys.creature(species, level, GROUND_SCALE)
        if level == "legend":
            awake = sheet_keys.waking_legend(species, GROUND_SCALE)
        sprites, subject = baked[awake].values(), f"{species}/{level}"
        if not any(poses.EYE_ANCHORS[0] in sprite.anchors for sprite in sprites):
            yield ArtFailure("faces", subject, "its eyes are hidden, so it has no face to change")
        rig_data = next(sprite.rig_data for sprite in sprites if sprite.rig_data)
        traits = unpack_rig_data(rig_data)["traits"]
        eyes = baked[sheet_keys.OVERLAYS[traits["eye_size"]]]
        neutral = eyes[FrameKey(poses.EYE_POSES[traits["look"]])]
        others = {face: eyes[FrameKey(face)] for face in poses.FACES if face != "neutral"}
        yield from _failures("faces", subject, art_check_rules.check_expressions(neutral, others))


def _check_shoes(baked: SheetsByKey) -> Iterator[ArtFailure]:
    combinations = product(gear().shoes, poses.FOOT_KINDS, range(len(poses.SHOE_HEADINGS)))
    shoes = [FrameKey(poses.shoe_pose(shoe, foot), heading) for shoe, foot, heading in combinations]
    for key, leg_radius_px in zip(sheet_keys.OVERLAYS, SHOE_UNITS_PX, strict=True):
        faults = art_check_rules.check_shoe_fit(baked[key], shoes, leg_px=2 * leg_radius_px)
        yield from _failures("shoes", f"size {key.name}", faults)


def _check_trees(baked: SheetsByKey) -> Iterator[ArtFailure]:
    saved = tree_change_check.load_fingerprints()
    for key in tree_sheet_keys():
        yield from _failures("feet", key.name, art_check_rules.check_tree_sway(baked[key]))
        if _is_built_in(key):
            found = tree_change_check.fingerprint(baked[key])
            changes = tree_change_check.check_fingerprint(found, saved.get(key.name))
            yield from _failures("fingerprint", key.name, changes)


def _is_built_in(tree: SheetKey) -> bool:
    return (DATA_FOLDER / "plants" / f"{tree.name}.toml").exists()


def _failures(rule: str, subject: str, faults: Iterable[str]) -> list[ArtFailure]:
    return [ArtFailure(rule, subject, fault) for fault in faults]


def _describe_key(key: SheetKey) -> str:
    return f"{key.kind} {key.name} at {key.scale} px a metre"
