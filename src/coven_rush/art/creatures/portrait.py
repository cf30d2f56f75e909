"""A whole creature in one sprite, for contact sheets and checks."""

from dataclasses import replace
from functools import cache

import numpy as np
from msgspec import structs

from coven_rush.art.creatures.creature_spec import CreatureSpec, spec_for_pose
from coven_rush.art.creatures.eye_and_gear_fitting import record_traits
from coven_rush.art.creatures.party_gear import gear_frames
from coven_rush.art.material import PaletteTone
from coven_rush.content.art.creature_postures import FaceName
from coven_rush.content.art.genomes import Genome
from coven_rush.content.art.party_gear import gear
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.rig_data import RIG_DATA
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sprite

_gear_of_size = cache(gear_frames)


def portrait(
    genome: Genome,
    level: str,
    scale: int = GROUND_SCALE,
    *,
    pose: str = "stand",
    frame: int = 0,
    face: FaceName = "neutral",
    dressed: bool = False,
) -> Sprite:
    """The creature faces right and toward the viewer."""
    spec = spec_for_pose(genome, level, pose, scale)
    posture = spec.posture(pose, frame, (poses.CREATURE_POSES | poses.LEGEND_POSES)[pose])
    body = spec.bake_sprite(structs.replace(posture, face=posture.face or face))
    return _add_party_gear(body, spec) if dressed else body


def _add_party_gear(body: Sprite, spec: CreatureSpec) -> Sprite:
    """Dresses the creature in the first of the hats and the first of the shoes."""
    rig_data = np.zeros(1, RIG_DATA)
    record_traits(rig_data, spec)
    traits = rig_data["traits"][0]
    hat = _gear_of_size(traits["hat_size"])[FrameKey(next(iter(gear().hats)))]
    shoe_pose = poses.shoe_pose(next(iter(gear().shoes)), poses.FOOT_KINDS[traits["foot_kind"]])
    shoe = _gear_of_size(traits["shoe_size"])[FrameKey(shoe_pose, 1)]
    feet = [anchor for anchor in poses.FOOT_ANCHORS if anchor in body.anchors]
    return _composite(_composite(body, shoe, feet), hat, ["crown"])


def _composite(body: Sprite, overlay: Sprite, anchors: list[str]) -> Sprite:
    """The overlay's colours go in the palette after the body's own, with the first of them dyed."""
    tones = len(PaletteTone)
    first, count = (sprite.texels[..., 0].max() // tones * tones for sprite in (body, overlay))
    palette, colours = body.palette.copy(), overlay.palette[tones : tones + count].copy()
    colours[:tones, :3] = colours[:tones, :3] * np.array(rgb(gear().dyes[0]))
    palette[first + tones : first + tones + count] = colours

    margin = max(overlay.texels.shape[:2])
    texels = np.pad(body.texels, ((margin, margin), (margin, margin), (0, 0)))
    origin = np.add(body.origin, margin)
    rows, columns = np.nonzero(overlay.texels[..., 0])
    laid = overlay.texels[rows, columns] * (1, 1, 1, 0) + (first, 0, 0, 0)
    for anchor in anchors:
        left, top = origin + body.anchors[anchor] - overlay.origin
        texels[top + rows, left + columns] = laid
    rows, columns = np.nonzero(texels[..., 0])
    top, left = int(rows.min()), int(columns.min())
    return replace(
        body,
        texels=texels[top : rows.max() + 1, left : columns.max() + 1],
        palette=palette,
        origin=(int(origin[0]) - left, int(origin[1]) - top),
    )
