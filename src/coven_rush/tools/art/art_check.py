"""The art check: bakes the whole set, and holds each part of it to its rules."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from coven_rush.art.creatures.gear import SHOE_UNITS_PX
from coven_rush.assets.generators import GENERATORS, all_sheet_keys
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.content.art.party_gear import gear
from coven_rush.content.loading import DATA
from coven_rush.content.world.areas import AreaType, area_types
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.rig_data import TRAITS
from coven_rush.gfx.sprite import GROUND_SCALE, Frame, Sheet, SheetKey, Sprite
from coven_rush.tools.art import check_rules, tree_thumbnails
from coven_rush.tools.art.batch_baker import Workshop
from coven_rush.tools.art.glowing_materials import mundane_glows
from coven_rush.tools.art.portrait_jobs import OfCreature, draw
from coven_rush.tools.art.subjects import tree_sheets
from coven_rush.view.creatures.creature_sprites import LEGENDS_LIGHT, OWN_LIGHT

Baked = dict[SheetKey, Sheet]
Drawn = dict[OfCreature, Sprite]
BYTES_IN_MB = 1_000_000
TOLD_APART = ("young", "adult")
RECOLOURED = "young"
MOON_SHARE = 0.2
"""With it, a floor comes out about as bright as the renderer draws it under drifting clouds."""


class Failure(NamedTuple):
    rule: str
    subject: str
    fault: str


class Report(NamedTuple):
    sprites: int
    megabytes: float
    failures: list[Failure]


def inspect(workshop: Workshop) -> Report:
    baked = workshop.sheets(all_sheet_keys())
    orders = [OfCreature(*each) for each in product(genomes(), LEVELS)]
    orders += [OfCreature(species, RECOLOURED, recoloured=True) for species in genomes()]
    drawn = workshop.each(draw, orders, "Drawing")

    sprites = [sprite for sheet in baked.values() for sprite in sheet.values()]
    megabytes = sum(sprite.texels.nbytes for sprite in sprites) / BYTES_IN_MB
    failures = [
        *of_bodies(drawn),
        *_of_faces(baked),
        *_of_shoes(baked),
        *_of_trees(baked),
        *_failed("budget", "the whole set", check_rules.overspending(len(sprites), megabytes)),
    ]
    for area in area_types().values():
        failures += of_habitat(area, drawn, baked)
    for key, sheet in baked.items():
        failures += _failed("glow", _named(key), mundane_glows(key, sheet))
        failures += _failed("palette", _named(key), check_rules.jumbled_palettes(sheet))
    for key in (*GENERATORS["witch"].all_keys(), *GENERATORS["party-witch"].all_keys()):
        failures += _failed("flecks", _named(key), check_rules.lone_flecks(baked[key]))
    return Report(len(sprites), round(megabytes, 1), failures)


def accept_trees(workshop: Workshop) -> int:
    """Keeps the fingerprints of the trees as they now are, and returns how many."""
    trees = workshop.sheets(key for key in tree_sheets() if _is_built_in(key))
    tree_thumbnails.keep_fingerprints(
        {key.name: tree_thumbnails.fingerprint(sheet) for key, sheet in trees.items()}
    )
    return len(trees)


def of_bodies(drawn: Drawn) -> Iterator[Failure]:
    names = sorted({order.species for order in drawn})
    for species in names:
        levels: dict[str, Sprite] = {level: drawn[OfCreature(species, level)] for level in LEVELS}
        yield from _failed("growth", species, check_rules.stunted_levels(levels))
        recoloured = drawn[OfCreature(species, RECOLOURED, recoloured=True)]
        yield from _failed(
            "palette", species, check_rules.misprints(levels[RECOLOURED], recoloured)
        )
    for level in TOLD_APART:
        herd = {species: drawn[OfCreature(species, level)] for species in names}
        yield from _failed("silhouette", level, check_rules.lookalikes(herd))


def of_habitat(area: AreaType, drawn: Drawn, baked: Baked) -> Iterator[Failure]:
    """On the open ground of its own area, by that area's light."""
    species, mood = area.species.name, area.recipe.mood
    floor = baked[sheet_keys.floor(area.recipe.floor, GROUND_SCALE)][Frame("plain")]
    moonlit = np.add(rgb(mood.shade), scaled(rgb(mood.moonlight), MOON_SHARE))
    for level in LEVELS:
        own_light = LEGENDS_LIGHT if level == "legend" else OWN_LIGHT
        faults = check_rules.camouflage(
            drawn[OfCreature(species, level)], floor, moonlit, own_light
        )
        yield from _failed("brightness", f"{species}/{level}", faults)


def _of_faces(baked: Baked) -> Iterator[Failure]:
    """As the game shows them: the eyes of its size, laid on an anchor that must be in sight."""
    for species, level in product(genomes(), LEVELS):
        awake = sheet_keys.creature(species, level, GROUND_SCALE)
        if level == "legend":
            awake = sheet_keys.waking_legend(species, GROUND_SCALE)
        sprites, subject = baked[awake].values(), f"{species}/{level}"
        if not any(poses.EYE_ANCHORS[0] in sprite.anchors for sprite in sprites):
            yield Failure("faces", subject, "its eyes are hidden, so it has no face to change")
        build = next(sprite.build for sprite in sprites if sprite.build)
        traits = np.frombuffer(build.ljust(TRAITS.itemsize, b"\0"), TRAITS, count=1)[0]
        eyes = baked[sheet_keys.OVERLAYS[traits["eye_size"]]]
        neutral = eyes[Frame(poses.LOOKS[traits["look"]])]
        others = {face: eyes[Frame(face)] for face in poses.FACES if face != "neutral"}
        yield from _failed("faces", subject, check_rules.blank_faces(neutral, others))


def _of_shoes(baked: Baked) -> Iterator[Failure]:
    fittings = product(gear().shoes, poses.FOOT_KINDS, range(len(poses.SHOE_HEADINGS)))
    shoes = [Frame(poses.shoe_pose(shoe, foot), heading) for shoe, foot, heading in fittings]
    for key, leg_radius_px in zip(sheet_keys.OVERLAYS, SHOE_UNITS_PX, strict=True):
        faults = check_rules.misfits(baked[key], shoes, leg_px=2 * leg_radius_px)
        yield from _failed("shoes", f"size {key.name}", faults)


def _of_trees(baked: Baked) -> Iterator[Failure]:
    kept = tree_thumbnails.kept_fingerprints()
    for key in tree_sheets():
        yield from _failed("feet", key.name, check_rules.restless_feet(baked[key]))
        if _is_built_in(key):
            found = tree_thumbnails.fingerprint(baked[key])
            changes = tree_thumbnails.changes(found, kept.get(key.name))
            yield from _failed("fingerprint", key.name, changes)


def _is_built_in(tree: SheetKey) -> bool:
    return (DATA / "plants" / f"{tree.name}.toml").exists()


def _failed(rule: str, subject: str, faults: Iterable[str]) -> list[Failure]:
    return [Failure(rule, subject, fault) for fault in faults]


def _named(key: SheetKey) -> str:
    return f"{key.kind} {key.name} at {key.scale} px a metre"
