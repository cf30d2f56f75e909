"""The creatures in view: bodies, faces and party hats."""

from itertools import product

import numpy as np

from coven_rush.drawing import creature_poses as poses
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import Stance, pairs, points, sprites
from coven_rush.drawing.book import NOTHING, SpriteBook
from coven_rush.drawing.sprite import (
    GROUND_SCALE,
    TREETOP_SCALE,
    Floats,
    Frame,
    Ints,
    Mask,
    SheetKey,
)
from coven_rush.rules.sight import Pose
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood
from coven_rush.view.easing import ramp
from coven_rush.view.moment import Moment
from coven_rush.view.rows import Rows
from coven_rush.view.stage import Stage

POSE_NAMES = [pose.name.lower().replace("_", "-") for pose in Pose] + ["restless"]
LONGEST_POSE = 12
"""Every pose's frames are repeated to this many, so that one counter serves them all."""
RUNNING_MPS = 6.0
FRAMES_PER_METRE_WALKING = 3.0
FRAMES_PER_METRE_RUNNING = 1.0
FRAMES_PER_METRE_OF_A_LEGEND = 0.5
IDLE_FRAMES_PER_S = 1.6
DANCE_FRAMES_PER_BEAT = 2
SURE_HEADING = 0.2
"""A creature turns round only once its heading is this far over, or it would flicker."""
AWAY_HEADING = 0.45
HURT_FLASH_S = 0.16
MOUND_FRAMES = 3
MOVING = (Pose.WALK, Pose.ROLL)
OWN_LIGHT = 0.44
"""Creatures carry a little light of their own, to stand out in the darkest wood."""
ENRAGED_TINT = (1.0, 0.82, 0.84)


class Creatures:
    def __init__(self, species: list[str], book: SpriteBook) -> None:
        self._bodies = {
            scale: np.array(
                [[_body(book, name, level, scale) for level in Level] for name in species]
            )
            for scale in (GROUND_SCALE, TREETOP_SCALE)
        }
        """By species, level, pose, facing and frame."""
        breeds = [
            _sheet_awake(name, level, GROUND_SCALE) for name, level in product(species, Level)
        ]
        eyes = [[book.strip(sheet, face, 2) for face in poses.FACES] for sheet in breeds]
        hats = [book.strip(sheet, "hat", poses.PARTY_HATS) for sheet in breeds]
        self._eyes = np.array(eyes).reshape(len(species), len(Level), len(poses.FACES), -1)
        self._hats = np.array(hats).reshape(len(species), len(Level), -1)
        self._facing = np.ones(0)

    def draw(self, stage: Stage, moment: Moment, herd: Rows) -> Floats:
        """Returns how many pixels tall each one stands."""
        ids, species, level, pose = (
            herd[column].astype(np.intp) for column in ("id", "species", "level", "pose")
        )
        pose[herd["mood"] == Mood.RESTLESS] = POSE_NAMES.index("restless")
        away = (herd["heading_y"] > AWAY_HEADING).astype(np.intp)
        frame = _frames(moment, herd) % LONGEST_POSE
        bodies = self._bodies[stage.scale][species, level, pose, away, frame]
        if (buried := herd["underground"] > 0).any():
            mounds = stage.book.strip(sheets.prop("molehill", stage.scale), "stand", MOUND_FRAMES)
            bodies = np.where(buried, mounds[frame % MOUND_FRAMES], bodies)
        place = points(herd["x"], herd["y"], herd["height"])
        mirror = pairs(self._turn(ids, herd["heading_x"]), 1)
        flash = 1 - ramp(herd["hurt_s"], HURT_FLASH_S / 2, HURT_FLASH_S)
        enraged = herd["state"] == State.ENRAGED
        stage.solids.append(
            sprites(
                bodies,
                place,
                stretch=mirror,
                tint=np.where(enraged[:, None], ENRAGED_TINT, 1.0),
                glow=OWN_LIGHT,
                flash=flash * 0.8,
                stance=Stance.CHARACTER,
            )
        )

        def wear(numbers: Ints, anchor: str, wanted: Mask) -> None:
            offset = stage.book.anchor(anchor, bodies)
            worn = wanted & ~np.isnan(offset[:, 0])
            stage.solids.append(
                sprites(
                    numbers[worn],
                    place[worn],
                    nudge=(offset * mirror)[worn],
                    stretch=mirror[worn],
                    glow=OWN_LIGHT,
                    stance=Stance.FLOATING,
                )
            )

        if not stage.aloft:
            friendly = np.isin(herd["state"], (State.HAPPY, State.LEASHED))
            eyes = self._eyes[species, level, _faces(herd, friendly)]
            for eye, anchor in enumerate(poses.EYE_ANCHORS):
                wear(eyes[:, eye], anchor, np.ones(len(herd), bool))
            wear(self._hats[species, level, ids % poses.PARTY_HATS], "crown", friendly)
        # By the first frame of a pose, or marks would bob with every step.
        steady = self._bodies[stage.scale][species, level, pose, 0, 0]
        return np.asarray(stage.book.height[np.where(buried, bodies, steady)] * stage.zoom)

    def _turn(self, ids: Ints, heading_x: Floats) -> Floats:
        """1 for those who face right, and -1 for left."""
        if len(ids) and ids.max() >= len(self._facing):
            newcomers = np.arange(len(self._facing), 2 * ids.max() + 1)
            self._facing = np.append(self._facing, 1 - 2 * (newcomers % 2))
        sure = np.abs(heading_x) > SURE_HEADING
        self._facing[ids[sure]] = np.sign(heading_x[sure])
        return self._facing[ids]


def _sheet_awake(species: str, level: Level, scale: int) -> SheetKey:
    if level is Level.LEGEND:
        return sheets.waking_legend(species, scale)
    return sheets.creature(species, level.name.lower(), scale)


def _body(book: SpriteBook, species: str, level: Level, scale: int) -> Ints:
    """Sprite numbers by pose, facing and frame. Where a pose is not baked, it stands."""
    numbers = np.full((len(POSE_NAMES), 2, LONGEST_POSE), NOTHING)
    for (pose, name), away in product(enumerate(POSE_NAMES), (False, True)):
        sheet, turns = _sheet_awake(species, level, scale), False
        if level is not Level.LEGEND:
            turns = scale == GROUND_SCALE
            baked = poses.CREATURE_POSES if turns else poses.TREETOP_CREATURE_POSES
        elif name in poses.LEGEND_POSES:
            sheet, baked = sheets.creature(species, "legend", scale), poses.LEGEND_POSES
        else:
            baked = poses.WAKING_LEGEND_POSES
        name = name if name in baked else "stand"
        behind = away and turns and name in poses.SEEN_FROM_BEHIND
        strip = [book.number(sheet, Frame(name, frame, behind)) for frame in range(baked[name])]
        numbers[pose, int(away)] = strip * (LONGEST_POSE // len(strip))
    return numbers


def _frames(moment: Moment, herd: Rows) -> Ints:
    running = herd["speed"] > RUNNING_MPS
    stride = np.where(running, FRAMES_PER_METRE_RUNNING, FRAMES_PER_METRE_WALKING)
    stride = np.where(herd["level"] == Level.LEGEND, FRAMES_PER_METRE_OF_A_LEGEND, stride)
    idle = moment.seconds * IDLE_FRAMES_PER_S + herd["id"] * 0.37
    dance = moment.beat * DANCE_FRAMES_PER_BEAT + herd["id"] * DANCE_FRAMES_PER_BEAT
    still = np.where(herd["pose"] == Pose.DANCE, dance, idle)
    frames = np.where(
        np.isin(herd["pose"], MOVING) | (herd["underground"] > 0), herd["walked"] * stride, still
    )
    return np.asarray(frames, np.intp)


def _faces(herd: Rows, friendly: Mask) -> Ints:
    fighting = np.isin(herd["pose"], (Pose.WIND_UP, Pose.ATTACK, Pose.GUARD, Pose.LEAP))
    first_that_applies = {
        "shut": herd["pose"] == Pose.ASLEEP,
        "dizzy": (herd["dazed"] > 0) | (herd["running_off"] > 0),
        "enraged": herd["state"] == State.ENRAGED,
        "angry": fighting,
        "happy": friendly,
    }
    faces = [poses.FACES.index(face) for face in first_that_applies]
    return np.select(list(first_that_applies.values()), faces, poses.FACES.index("neutral"))
