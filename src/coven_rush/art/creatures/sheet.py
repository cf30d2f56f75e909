"""Bakes one species at one level: whole frames if it is small or far, or else the rig's pieces."""

from dataclasses import replace

import numpy as np

from coven_rush.art.bake_budget import bake_budget
from coven_rush.art.creatures.creature_spec import CreatureSpec, creature_spec, waking_legend_spec
from coven_rush.art.creatures.eye_and_gear_fitting import record_traits
from coven_rush.art.creatures.limb_texture import bake_limb_texture
from coven_rush.art.creatures.rig_keyframes import record_motion
from coven_rush.art.creatures.rig_pieces import bake_rig_pieces
from coven_rush.art.creatures.treetop_frames import bake_treetop_frames
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.packs import file_of
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx.rig_data import RIG_DATA, pack_rig_data
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sheet, SheetKey

FIGHTING_POSES = ("wind-up", "attack", "guard", "leap", "roll", "dazed")


def generate_creature(key: SheetKey) -> Sheet:
    species, _, level = key.name.partition("/")
    genome = genomes()[species]
    with bake_budget(file_of("genomes", species), level):
        return creature_sheet(genome, level, key.scale)


def generate_waking_legend(key: SheetKey) -> Sheet:
    genome = genomes()[key.name]
    with bake_budget(file_of("genomes", key.name), "waking"):
        return _awake_sheet(waking_legend_spec(genome).at_scale(key.scale))


def creature_sheet(genome: Genome, level: str, scale: int) -> Sheet:
    spec = creature_spec(genome, level).at_scale(scale)
    if level == "legend":
        lying = poses.LEGEND_POSES if scale == GROUND_SCALE else poses.TREETOP_LEGEND_POSES
        return _bake_frames(spec, lying)
    return _awake_sheet(spec)


def _awake_sheet(spec: CreatureSpec) -> Sheet:
    rig_data = np.zeros(1, RIG_DATA)
    record_traits(rig_data, spec)
    if spec.scale != GROUND_SCALE:
        sheet = bake_treetop_frames(spec)
    elif spec.size_px < poses.MIN_RIGGED_PX:
        sheet = _bake_frames(spec, _needed_poses(spec, poses.CREATURE_POSES))
        special = {pose: poses.SPECIAL_POSES[pose] for pose in spec.special_poses}
        sheet |= _bake_frames(spec, special)
        rear = poses.BABY_REAR_VIEW_POSES if spec.level == "baby" else poses.REAR_VIEW_POSES
        sheet |= _bake_frames(spec, rear, away=True)
    else:
        sheet = bake_rig_pieces(spec) | bake_limb_texture(spec)
        unrigged = {pose: poses.CREATURE_POSES[pose] for pose in ("asleep", "roll")}
        sheet |= _bake_frames(spec, _needed_poses(spec, unrigged))
        record_motion(rig_data, spec, sheet)
    first_frame = next(iter(sheet))
    sheet[first_frame] = replace(sheet[first_frame], rig_data=pack_rig_data(rig_data))
    return sheet


def _needed_poses(spec: CreatureSpec, counts: dict[str, int]) -> dict[str, int]:
    """A legend sleeps in another sheet, babies never fight, and few animals curl into a ball."""
    unused = {"legend": ["asleep"], "baby": list(FIGHTING_POSES)}.get(spec.level, [])
    if not any(spec.genome.kit[each.part].wraps for each in spec.form.attachments(spec.level)):
        unused.append("roll")
    return {pose: count for pose, count in counts.items() if pose not in unused}


def _bake_frames(spec: CreatureSpec, counts: dict[str, int], *, away: bool = False) -> Sheet:
    sheet = {}
    for pose, count in counts.items():
        for number in range(count):
            if (pose, number) in poses.REPEATED_FRAMES:
                continue
            posture = spec.posture(pose, number, count)
            seen = posture.from_behind() if away else posture
            sheet[FrameKey(pose, number, away)] = spec.bake_sprite(seen)
    return sheet
