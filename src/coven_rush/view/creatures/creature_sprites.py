"""The creatures in view: whole frames for the small and the far, and the rig for the rest."""

import numpy as np

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.sprite_registry import NOTHING, SpriteBook
from coven_rush.gfx.vertex_layouts import PIECE, Batch, Stance, sprites
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.view_rows import Pose
from coven_rush.view.creatures.rig.breed_tables import LONGEST_POSE, POSE_NAMES, Bestiary
from coven_rush.view.creatures.rig.eyes_and_gear import Outfits, of_whole_frames, together
from coven_rush.view.creatures.rig.eyeshine import draw_eyeshine
from coven_rush.view.creatures.rig.rig import Rig
from coven_rush.view.creatures.rig.rig_state import Memory
from coven_rush.view.easing import OUT_OF_STEP, ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage

RESTLESS = POSE_NAMES.index("restless")
RUNNING_MPS = 6.0
FRAMES_PER_METRE_WALKING = 2.4
FRAMES_PER_METRE_RUNNING = 1.0
IDLE_FRAMES_PER_S = 3.2
DANCE_FRAMES_PER_BEAT = 2
SURE_HEADING = 0.2
"""A creature turns round only once its heading is this far over, or it would flicker."""
AWAY_HEADING = 0.45
HURT_FLASH_S = 0.16
MOUND_FRAMES = 3
OWN_LIGHT = 0.58
"""Creatures carry a little light of their own, to stand out in the darkest wood."""
LEGENDS_LIGHT = 0.42
"""Less, since a legend has its circle's light too, and so large a glow would bloom."""
USUAL_TINT = 1.14
ENRAGED_TINT = (1.2, 0.9, 0.92)


class Creatures:
    def __init__(self, species: list[str], book: SpriteBook) -> None:
        self._bestiary = Bestiary(species, book)
        self._rig = Rig(self._bestiary)
        self._outfits = Outfits(book)
        self._neons = np.array([rgb(sigils()[name].neon) for name in species])
        self._facing = Memory(np.dtype([("facing", "f8")]))
        self._by_state = np.zeros(len(State), PIECE)
        self._by_state["tint"], self._by_state["dye"] = USUAL_TINT, 1.0
        self._by_state["glow"] = OWN_LIGHT
        self._by_state["tint"][State.ENRAGED] = ENRAGED_TINT

    def draw(self, stage: Stage, moment: Moment, herd: Rows) -> Floats:
        """Returns how many pixels tall each one stands."""
        # With nobody in view too, or they would pile up for the frame that meets the first.
        self._bestiary.take_arrivals()
        if not len(herd):
            return np.zeros(0)
        breeds = (herd["species"] * len(Level) + herd["level"]).astype(np.intp)
        pose = herd["pose"].astype(np.intp)
        pose[herd["mood"] == Mood.RESTLESS.value] = RESTLESS
        frames = self._bestiary.frames[stage.scale]
        traits, bodies = self._bestiary.traits[stage.scale].take(breeds), self._blanks(herd)
        first = frames[breeds, pose, 0, 0]
        rigged, above = first == NOTHING, herd["underground"] == 0
        # By the first frame of a pose, or marks would bob with every step.
        heights = np.where(rigged, traits["height"], stage.book.height[first])
        if np.count_nonzero(above) < len(herd):
            heights[~above] = _draw_mounds(stage, bodies[~above], _frames(moment, herd[~above]))

        wearers = []
        if len(whole := (above & ~rigged).nonzero()[0]):
            crowd, built, drawn = herd.take(whole), traits.take(whole), bodies.take(whole)
            away = (crowd["heading_y"] > AWAY_HEADING).astype(np.intp)
            frame = _frames(moment, crowd) % LONGEST_POSE
            drawn["sprite"] = frames[breeds[whole], pose[whole], away, frame]
            sleepers = (crowd["mood"] >= 0) & (crowd["pose"] == Pose.ASLEEP.value)
            if np.count_nonzero(sleepers) and not moment.game.party_over:
                drawn["neon"][sleepers] = self._neons[crowd["species"][sleepers].astype(np.intp)]
            stage.pieces.append(drawn)
            if stage.aloft:
                # With one frame to stand in, it bobs by a pixel to show that it is alive.
                drawn["swell"][:, 1] = frame // 2
                draw_eyeshine(stage, moment, crowd, drawn, built["iris"])
            else:
                wearers.append(of_whole_frames(stage.book, drawn))
        if len(live := (above & rigged).nonzero()[0]):
            troupe, built = herd.take(live), traits.take(live)
            blanks = bodies.take(live)
            wearers.append(self._rig.draw(stage, moment, troupe, breeds[live], built, blanks))
        if wearers:
            who = live if stage.aloft else np.concatenate((whole, live))
            self._outfits.draw(stage, moment, herd.take(who), traits.take(who), together(*wearers))
        return np.asarray(heights * stage.zoom)

    def _blanks(self, herd: Rows) -> Batch:
        """A row for a piece of each, with its place and colouring filled in."""
        rows = self._by_state.take(herd["state"].astype(np.intp))
        place = rows["place"]
        place[:, 0], place[:, 1], place[:, 2] = herd["x"], herd["y"], herd["height"]
        if np.count_nonzero(herd["hurt_s"] < HURT_FLASH_S):
            rows["flash"] = 0.6 * ramp(herd["hurt_s"], HURT_FLASH_S, HURT_FLASH_S / 2)
        if np.count_nonzero(legends := herd["mood"] >= 0):
            rows["tint"][legends] /= USUAL_TINT
            rows["glow"][legends] = LEGENDS_LIGHT
        rows["mirror"] = self._turn(herd["id"].astype(np.intp), herd["heading_x"])
        return rows

    def _turn(self, ids: Ints, heading_x: Floats) -> Floats:
        """1 for those who face right, and -1 for left."""
        was = self._facing.recall(ids)
        facing = was["facing"]
        if np.count_nonzero(facing) < len(ids):
            np.putmask(facing, facing == 0, 1 - 2 * (ids % 2))
        np.putmask(facing, np.abs(heading_x) > SURE_HEADING, np.sign(heading_x))
        self._facing.keep(ids, was)
        return facing


def _draw_mounds(stage: Stage, burrowers: Batch, frames: Ints) -> Floats:
    """Returns their heights."""
    strip = stage.book.strip(sheet_keys.prop("molehill", stage.scale), "stand", MOUND_FRAMES)
    mounds = strip[frames % MOUND_FRAMES]
    stage.solids.append(
        sprites(mounds, burrowers["place"], glow=OWN_LIGHT, stance=Stance.CHARACTER)
    )
    return stage.book.height[mounds]


def _frames(moment: Moment, herd: Rows) -> Ints:
    pose, running = herd["pose"], herd["speed"] > RUNNING_MPS
    stride = np.where(running, FRAMES_PER_METRE_RUNNING, FRAMES_PER_METRE_WALKING)
    idle = moment.seconds * IDLE_FRAMES_PER_S + herd["id"] * (2 * OUT_OF_STEP)
    still = np.where(
        pose == Pose.DANCE.value, (moment.beat + herd["id"]) * DANCE_FRAMES_PER_BEAT, idle
    )
    moving = (pose == Pose.WALK.value) | (pose == Pose.ROLL.value) | (herd["underground"] > 0)
    return np.asarray(np.where(moving, herd["walked"] * stride, still), np.intp)
