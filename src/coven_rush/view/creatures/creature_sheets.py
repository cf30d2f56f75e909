"""Finds the baked sheet that shows a creature, and reads its frames and its rig when first used."""

from typing import Final

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.creature_poses import (
    CREATURE_POSES,
    EYE_POSES,
    FOOT_KINDS,
    REPEATED_FRAMES,
    SPECIAL_POSES,
)
from coven_rush.gfx.rig_data import unpack_rig_data
from coven_rush.gfx.sprite import Anchors, FrameKey, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.state.breed import Level
from coven_rush.view.creatures.rig.skeleton import Skeleton, three_floats
from coven_rush.view.creatures.shown_creature import STROLL_MPS, Pose, ShownCreature
from coven_rush.view.creatures.treetop_strips import TreetopFrame, treetop_strip

POSE_NAMES: Final = list(CREATURE_POSES)
FRAMES_PER_POSE: Final = 4
"""Every pose's frames are repeated to this many, so that one counter serves them all."""


class GearFit:
    """The kinds and sizes of eyes, hat and shoes that suit a breed."""

    def __init__(self, traits: np.void) -> None:
        self.iris = three_floats(traits["iris"].tolist())
        self.neutral_eyes: str = EYE_POSES[traits["look"]]
        self.eye_size = int(traits["eye_size"])
        self.hat_size = int(traits["hat_size"])
        self.shoe_size = int(traits["shoe_size"])
        self.foot_kind: str = FOOT_KINDS[traits["foot_kind"]]


class CreatureSheet:
    def __init__(self, frames: dict[FrameKey, int], rig_data: bytes) -> None:
        record = unpack_rig_data(rig_data)
        self.fit = GearFit(record["traits"])
        self.skeleton = Skeleton(record, frames) if record["traits"]["rigged"] else None
        self._frames = frames
        self._special_poses = {pose for pose in SPECIAL_POSES if FrameKey(pose) in frames}
        self._front_strips: dict[str, list[int]] = {}
        self._rear_strips: dict[str, list[int]] = {}
        self._treetop_strips: dict[str, list[TreetopFrame]] = {}

    def strip(self, shown: ShownCreature, *, away: bool = False) -> list[int]:
        """The whole frames of the creature's pose. There are none if the rig draws it."""
        pose = "restless" if shown.restless else POSE_NAMES[shown.pose]
        if shown.special_pose in self._special_poses:
            pose = shown.special_pose
        strips = self._rear_strips if away else self._front_strips
        strip = strips.get(pose)
        if strip is None:
            strip = strips[pose] = self._find_strip(pose, away)
        return strip

    def strip_from_above(
        self, shown: ShownCreature, anchors: dict[int, Anchors]
    ) -> list[TreetopFrame]:
        """For a sheet at the treetops' scale."""
        pose = _pose_from_above(shown)
        strip = self._treetop_strips.get(pose)
        if strip is None:
            level = shown.creature.breed.level
            strip = treetop_strip(pose, level, self._frames, anchors, FRAMES_PER_POSE)
            self._treetop_strips[pose] = strip
        return strip

    def _find_strip(self, pose: str, away: bool) -> list[int]:
        """A rear view that is not baked falls back on the front, and a pose on standing."""
        for first in [FrameKey(pose, 0, away), FrameKey(pose), FrameKey("stand")]:
            numbers = [REPEATED_FRAMES.get((first.pose, n), n) for n in range(FRAMES_PER_POSE)]
            keys = [FrameKey(first.pose, number, first.away) for number in numbers]
            if ids := [self._frames[key] for key in keys if key in self._frames]:
                return [ids[step * len(ids) // FRAMES_PER_POSE] for step in range(FRAMES_PER_POSE)]
        return []


def _pose_from_above(shown: ShownCreature) -> str:
    if shown.restless:
        return "restless"
    if shown.special_pose == "swim" and shown.creature.level is not Level.LEGEND:
        return "swim"
    if shown.pose is Pose.ATTACK and shown.speed >= STROLL_MPS:
        return "charge"
    return POSE_NAMES[shown.pose]


class CreatureSheets:
    """Every breed's sheets at one scale."""

    def __init__(self, species: list[str], sprites: SpriteRegistry, scale: int) -> None:
        self._sprites = sprites
        self._keys: list[list[SheetKey]] = [
            [sheet_keys.creature(name, level.name.lower(), scale) for level in Level]
            for name in species
        ]
        self._waking_keys = [sheet_keys.waking_legend(name, scale) for name in species]
        self._loaded: dict[SheetKey, CreatureSheet] = {}

    def key_for(self, shown: ShownCreature) -> SheetKey:
        breed = shown.creature.breed
        if breed.level is Level.LEGEND and shown.pose is not Pose.ASLEEP and not shown.restless:
            return self._waking_keys[breed.species]
        return self._keys[breed.species][breed.level]

    def fit_for(self, shown: ShownCreature, sheet: CreatureSheet) -> GearFit:
        """A legend is measured only on its feet, so that fit serves for its sleeping sheet too."""
        breed = shown.creature.breed
        if breed.level is not Level.LEGEND:
            return sheet.fit
        return (self.find(self._waking_keys[breed.species]) or sheet).fit

    def find(self, key: SheetKey) -> CreatureSheet | None:
        """None until the sheet is baked."""
        sheet = self._loaded.get(key)
        if sheet is None and key in self._sprites.frames:
            rig_data = self._sprites.rig_data.get(key, b"")
            sheet = self._loaded[key] = CreatureSheet(self._sprites.frames[key], rig_data)
        return sheet
