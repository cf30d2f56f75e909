"""Draws the creatures in view: whole baked frames if small or far, and otherwise the rig."""

import numpy as np

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import PIECE, Batch, Stance, sprite_batch
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.view_rows import Pose
from coven_rush.view.creatures.rig.breed_tables import FRAMES_PER_POSE, POSE_NAMES, BreedTables
from coven_rush.view.creatures.rig.eyes_and_gear import EyesAndGear, anchors_of_frames, join_anchors
from coven_rush.view.creatures.rig.eyeshine import draw_eyeshine
from coven_rush.view.creatures.rig.rigged_creatures import CreatureRig
from coven_rush.view.creatures.rig.state_table import StateTable
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows

RESTLESS = POSE_NAMES.index("restless")
RUNNING_MPS = 6.0
FRAMES_PER_METRE_WALKING = 2.4
FRAMES_PER_METRE_RUNNING = 1.0
IDLE_FRAMES_PER_S = 3.2
DANCE_FRAMES_PER_BEAT = 2
TURN_THRESHOLD = 0.2
"""A creature turns round only once its heading is this far over, or it would flicker."""
AWAY_HEADING = 0.45
HURT_FLASH_S = 0.16
MOUND_FRAMES = 3
SELF_GLOW = 0.58
"""Creatures carry a little light of their own, to stand out in the darkest wood."""
LEGEND_GLOW = 0.42
"""Less, since a legend has its circle's light too, and so large a glow would bloom."""
DEFAULT_TINT = 1.14
ENRAGED_TINT = (1.2, 0.9, 0.92)


class CreatureView:
    def __init__(self, species: list[str], sprites: SpriteRegistry) -> None:
        self._tables = BreedTables(species, sprites)
        self._rig = CreatureRig(self._tables)
        self._accessories = EyesAndGear(sprites)
        self._neons = np.array([rgb(sigils()[name].neon) for name in species])
        self._facing = StateTable(np.dtype([("facing", "f8")]))
        self._by_state = np.zeros(len(State), PIECE)
        self._by_state["tint"], self._by_state["dye"] = DEFAULT_TINT, 1.0
        self._by_state["glow"] = SELF_GLOW
        self._by_state["tint"][State.ENRAGED] = ENRAGED_TINT

    def draw(self, scene: SceneBuilder, frame: FrameContext, creatures: Rows) -> Floats:
        """Returns how many pixels tall each creature stands."""
        # Even with no creature in view, or new sheets would pile up and slow the first frame that
        # has one.
        self._tables.load_new_sheets()
        if not len(creatures):
            return np.zeros(0)
        breeds = (creatures["species"] * len(Level) + creatures["level"]).astype(np.intp)
        pose = creatures["pose"].astype(np.intp)
        pose[creatures["mood"] == Mood.RESTLESS.value] = RESTLESS
        frames = self._tables.frames[scene.scale]
        traits, bodies = self._tables.traits[scene.scale].take(breeds), self._base_rows(creatures)
        first = frames[breeds, pose, 0, 0]
        rigged, above = first == NO_SPRITE, creatures["underground"] == 0
        # Measured on a pose's first frame, or status icons would bob with every step.
        heights = np.where(rigged, traits["height"], scene.sprites.height[first])
        if np.count_nonzero(above) < len(creatures):
            heights[~above] = _draw_mounds(
                scene, bodies[~above], _frame_numbers(frame, creatures[~above])
            )

        anchors = []
        if len(baked_rows := (above & ~rigged).nonzero()[0]):
            baked_creatures, own_traits, drawn = (
                creatures.take(baked_rows),
                traits.take(baked_rows),
                bodies.take(baked_rows),
            )
            away = (baked_creatures["heading_y"] > AWAY_HEADING).astype(np.intp)
            frame_number = _frame_numbers(frame, baked_creatures) % FRAMES_PER_POSE
            drawn["sprite"] = frames[breeds[baked_rows], pose[baked_rows], away, frame_number]
            sleepers = (baked_creatures["mood"] >= 0) & (
                baked_creatures["pose"] == Pose.ASLEEP.value
            )
            if np.count_nonzero(sleepers) and not frame.game.party_over:
                drawn["neon"][sleepers] = self._neons[
                    baked_creatures["species"][sleepers].astype(np.intp)
                ]
            scene.pieces.append(drawn)
            if scene.aloft:
                # From the treetops a creature has one frame, so it bobs by a pixel to look alive.
                drawn["swell"][:, 1] = frame_number // 2
                draw_eyeshine(scene, frame, baked_creatures, drawn, own_traits["iris"])
            else:
                anchors.append(anchors_of_frames(scene.sprites, drawn))
        if len(rigged_rows := (above & rigged).nonzero()[0]):
            rigged_creatures, own_traits = creatures.take(rigged_rows), traits.take(rigged_rows)
            base_rows = bodies.take(rigged_rows)
            anchors.append(
                self._rig.draw(
                    scene, frame, rigged_creatures, breeds[rigged_rows], own_traits, base_rows
                )
            )
        if anchors:
            rows = rigged_rows if scene.aloft else np.concatenate((baked_rows, rigged_rows))
            self._accessories.draw(
                scene, frame, creatures.take(rows), traits.take(rows), join_anchors(*anchors)
            )
        return np.asarray(heights * scene.zoom)

    def _base_rows(self, creatures: Rows) -> Batch:
        """A PIECE row for each creature, with its place and colouring filled in."""
        rows = self._by_state.take(creatures["state"].astype(np.intp))
        place = rows["place"]
        place[:, 0], place[:, 1], place[:, 2] = creatures["x"], creatures["y"], creatures["height"]
        if np.count_nonzero(creatures["hurt_s"] < HURT_FLASH_S):
            rows["flash"] = 0.6 * smoothstep(creatures["hurt_s"], HURT_FLASH_S, HURT_FLASH_S / 2)
        if np.count_nonzero(legends := creatures["mood"] >= 0):
            rows["tint"][legends] /= DEFAULT_TINT
            rows["glow"][legends] = LEGEND_GLOW
        rows["mirror"] = self._update_facing(
            creatures["id"].astype(np.intp), creatures["heading_x"]
        )
        return rows

    def _update_facing(self, ids: Ints, heading_x: Floats) -> Floats:
        """1 for each creature that faces right, and -1 for left."""
        state = self._facing.read(ids)
        facing = state["facing"]
        if np.count_nonzero(facing) < len(ids):
            np.putmask(facing, facing == 0, 1 - 2 * (ids % 2))
        np.putmask(facing, np.abs(heading_x) > TURN_THRESHOLD, np.sign(heading_x))
        self._facing.write(ids, state)
        return facing


def _draw_mounds(scene: SceneBuilder, burrowers: Batch, frames: Ints) -> Floats:
    """Draws a molehill for each creature that is underground, and returns their heights."""
    strip = scene.sprites.pose_ids(sheet_keys.prop("molehill", scene.scale), "stand", MOUND_FRAMES)
    mounds = strip[frames % MOUND_FRAMES]
    scene.solids.append(
        sprite_batch(mounds, burrowers["place"], glow=SELF_GLOW, stance=Stance.CHARACTER)
    )
    return scene.sprites.height[mounds]


def _frame_numbers(frame: FrameContext, creatures: Rows) -> Ints:
    pose, running = creatures["pose"], creatures["speed"] > RUNNING_MPS
    stride = np.where(running, FRAMES_PER_METRE_RUNNING, FRAMES_PER_METRE_WALKING)
    idle = frame.seconds * IDLE_FRAMES_PER_S + creatures["id"] * (2 * PHASE_PER_ID)
    still = np.where(
        pose == Pose.DANCE.value, (frame.beat + creatures["id"]) * DANCE_FRAMES_PER_BEAT, idle
    )
    moving = (pose == Pose.WALK.value) | (pose == Pose.ROLL.value) | (creatures["underground"] > 0)
    return np.asarray(np.where(moving, creatures["walked"] * stride, still), np.intp)
