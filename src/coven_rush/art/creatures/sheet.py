"""Bakes one species at one level: whole frames if it is small or far, or else the rig's pieces."""

from dataclasses import replace

import numpy as np

from coven_rush.art.creatures.hide import hide_of
from coven_rush.art.creatures.motion import record_motion
from coven_rush.art.creatures.pieces import rig_pieces
from coven_rush.art.creatures.sitter import Sitter, sitter_of, waking_sitter_of
from coven_rush.art.creatures.traits import record_traits
from coven_rush.art.limits import baking_record
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.packs import file_of
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx.rig_data import BUILD
from coven_rush.gfx.sprite import GROUND_SCALE, Frame, Sheet, SheetKey

FIGHTING_POSES = ("wind-up", "attack", "guard", "leap", "roll")


def generate_creature(key: SheetKey) -> Sheet:
    species, _, level = key.name.partition("/")
    genome = genomes()[species]
    with baking_record(file_of("genomes", species), level):
        return creature_sheet(genome, level, key.scale)


def generate_waking_legend(key: SheetKey) -> Sheet:
    genome = genomes()[key.name]
    with baking_record(file_of("genomes", key.name), "waking"):
        return _awake_sheet(waking_sitter_of(genome).at_scale(key.scale))


def creature_sheet(genome: Genome, level: str, scale: int) -> Sheet:
    sitter = sitter_of(genome, level).at_scale(scale)
    if level == "legend":
        lying = poses.LEGEND_POSES if scale == GROUND_SCALE else poses.TREETOP_LEGEND_POSES
        return _whole_frames(sitter, lying)
    return _awake_sheet(sitter)


def _awake_sheet(sitter: Sitter) -> Sheet:
    build = np.zeros(1, BUILD)
    record_traits(build, sitter)
    if sitter.scale != GROUND_SCALE:
        sheet = _whole_frames(sitter, _needed(sitter, poses.TREETOP_CREATURE_POSES))
    elif sitter.size_px < poses.RIGGED_FROM_PX:
        sheet = _whole_frames(sitter, _needed(sitter, poses.CREATURE_POSES))
        sheet |= _whole_frames(sitter, poses.SEEN_FROM_BEHIND, away=True)
    else:
        sheet = rig_pieces(sitter) | hide_of(sitter)
        unrigged = {pose: poses.CREATURE_POSES[pose] for pose in ("asleep", "roll")}
        sheet |= _whole_frames(sitter, _needed(sitter, unrigged))
        record_motion(build, sitter, sheet)
    bearer = next(iter(sheet))
    # Past its traits, the build of a creature with no rig is all zeros.
    sheet[bearer] = replace(sheet[bearer], build=build.tobytes().rstrip(b"\0"))
    return sheet


def _needed(sitter: Sitter, counts: dict[str, int]) -> dict[str, int]:
    """A legend sleeps in another sheet, babies never fight, and few animals curl into a ball."""
    unused = {"legend": ["asleep"], "baby": list(FIGHTING_POSES)}.get(sitter.level, [])
    if not any(sitter.genome.kit[each.part].wraps for each in sitter.form.fittings(sitter.level)):
        unused.append("roll")
    return {pose: count for pose, count in counts.items() if pose not in unused}


def _whole_frames(sitter: Sitter, counts: dict[str, int], *, away: bool = False) -> Sheet:
    sheet = {}
    for pose, count in counts.items():
        for number in range(count):
            posture = sitter.posture(pose, number, count)
            seen = posture.from_behind() if away else posture
            sheet[Frame(pose, number, away)] = sitter.whole(seen)
    return sheet
