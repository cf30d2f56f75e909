"""Draws eyes on every creature's face, and party gear on happy and leashed creatures."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.party_gear import gear
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.rig_data import RecordArray
from coven_rush.gfx.sprite import Floats, FrameKey, Ints, Mask, SheetKey
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import PIECE, Batch, concat_batches
from coven_rush.rules.state.creature import State
from coven_rush.rules.view_rows import Pose
from coven_rush.view.creatures.rig.breed_tables import FloatTable
from coven_rush.view.creatures.rig.rig_batch import OwnedRows
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows

FRONTMOST_PX = 120.0
SHOES_APART_PX = 5.0
"""Deep enough for each shoe of a whole frame to keep its outline against the next."""
OUTFIT_COUNT = 251
"""A creature's outfit is its id modulo this. A prime, so that no crowd of ids all gets the same."""
EYESHINE = 0.85
LAMP_GLOW = 0.5
"""The glow that a flashing garment gains on each beat, and loses by the next."""
BLINK_EVERY_S, BLINK_S = 4.3, 0.12
ANCHORS = (*poses.EYE_ANCHORS, "crown")
EYES, HAT = np.s_[:2], 2
DEPTHS_PX = np.arange(len(ANCHORS), dtype=np.float32)[:, None]
"""Each anchor lies behind the one before it."""
ANGRY, ENRAGED, HAPPY, DIZZY, SHUT = (poses.EYE_POSES.index(face) for face in poses.FACES[1:])
FRIENDLY = np.isin(list(State), (State.HAPPY, State.LEASHED))
FIGHTING = np.isin(list(Pose), (Pose.WIND_UP, Pose.ATTACK, Pose.GUARD, Pose.LEAP))


class GearAnchors(NamedTuple):
    """Where the eyes, hats and shoes of some creatures go."""

    heads: Batch
    """For each creature, the piece that has its face."""
    face_depth_px: Floats
    """How many pixels in front of that piece its face lies."""
    feet: OwnedRows
    side_on: Mask


class GarmentColours:
    """One garment's colour in each outfit. If it flashes, it takes the next dye on every beat."""

    def __init__(self, dyes: FloatTable, first: Ints, flashes: Mask) -> None:
        beats = np.arange(len(dyes))[:, None]
        self._by_beat = dyes[(first + flashes * beats) % len(dyes)]
        self._glows = flashes * LAMP_GLOW

    def at_beat(self, beats: float, outfits: Ints) -> tuple[Floats, Floats]:
        """The garment's dye in each of these outfits, and the glow that it adds."""
        beat, since = divmod(beats, 1)
        dyes = self._by_beat[int(beat) % len(self._by_beat)].take(outfits, axis=0)
        return dyes, self._glows[outfits] * (1 - since)


class EyesAndGear:
    def __init__(self, sprites: SpriteRegistry) -> None:
        party_gear, sizes = gear(), sheet_keys.OVERLAYS
        self._sprites = sprites
        self._eyes = np.array(
            [
                [sprites.pose_ids(size, expression, 2) for expression in poses.EYE_POSES]
                for size in sizes
            ]
        )
        hats, lenses = (
            np.array(
                [[sprites.sprite_id(size, FrameKey(name)) for name in garments] for size in sizes]
            )
            for garments in (party_gear.hats, party_gear.glasses)
        )
        shoes = np.array(
            [[_shoe_frames(sprites, size, shoe) for shoe in party_gear.shoes] for size in sizes]
        )

        rng, order = seeded_rng("outfits"), np.arange(OUTFIT_COUNT)
        hat, lens, shoe, dye = (
            rng.permutation(order) % len(choices)
            for choices in (party_gear.hats, party_gear.glasses, party_gear.shoes, party_gear.dyes)
        )
        self._wears_glasses = rng.permutation(order) < party_gear.glasses_share * OUTFIT_COUNT
        self._hats, self._lenses, self._shoes = hats[:, hat], lenses[:, lens], shoes[:, shoe]
        """By size and outfit."""
        dyes = np.array([rgb(colour) for colour in party_gear.dyes], np.float32)
        self._lens_dyes = dyes[dye - 1]
        hat_flashes = np.array([each.flashes for each in party_gear.hats.values()])
        shoe_flashes = np.array([each.flashes for each in party_gear.shoes.values()])
        self._hat_dyes = GarmentColours(dyes, dye, hat_flashes[hat])
        self._shoe_dyes = GarmentColours(dyes, np.roll(dye, 1), shoe_flashes[shoe])

    def draw(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        creatures: Rows,
        traits: RecordArray,
        anchors: GearAnchors,
    ) -> None:
        state = creatures["state"].astype(np.intp)
        friendly, rows = FRIENDLY[state], self._anchor_rows(anchors)
        shown = np.isfinite(rows["offset"][..., 0])
        shown[HAT] &= friendly
        eyes = rows[EYES]
        sprites = self._eyes[
            traits["eye_size"], _expressions(frame, creatures, traits, state, friendly)
        ]
        dyes = traits["iris"]
        eyes["glow"] = np.where(friendly, anchors.heads["glow"], EYESHINE)
        if np.count_nonzero(friendly):
            outfit, hats = creatures["id"].astype(np.intp) % OUTFIT_COUNT, rows[HAT]
            hats["sprite"] = self._hats[traits["hat_size"], outfit]
            hats["dye"], glow = self._hat_dyes.at_beat(frame.beat, outfit)
            hats["glow"] += glow
            wearing = (friendly & self._wears_glasses[outfit] & (creatures["dazed"] == 0))[:, None]
            sprites = np.where(wearing, self._lenses[traits["eye_size"], outfit][:, None], sprites)
            dyes = np.where(wearing, self._lens_dyes.take(outfit, axis=0), dyes)
            self._put_on_shoes(frame, outfit, traits, friendly, anchors)
        eyes["sprite"], eyes["dye"] = sprites.T, dyes
        scene.pieces += [rows.take(shown.ravel().nonzero()[0]), anchors.feet.rows]

    def _anchor_rows(self, anchors: GearAnchors) -> Batch:
        """A row for each anchor and creature, whose offset is NaN where the anchor is hidden."""
        heads, rows = (
            anchors.heads["sprite"].astype(np.intp),
            anchors.heads[None].repeat(len(ANCHORS), 0),
        )
        rows["tint"], offsets = 1.0, rows["offset"]
        places = np.array([self._sprites.anchor(anchor, heads) for anchor in ANCHORS], np.float32)
        offsets[..., 0] += places[..., 0] * rows["mirror"]
        offsets[..., 1] -= places[..., 1]
        offsets[..., 2] += anchors.face_depth_px - DEPTHS_PX
        return rows

    def _put_on_shoes(
        self,
        frame: FrameContext,
        outfit: Ints,
        traits: RecordArray,
        friendly: Mask,
        anchors: GearAnchors,
    ) -> None:
        """A shoe takes the place of the foot."""
        shoe_sprites = self._shoes[
            traits["shoe_size"], outfit, traits["foot_kind"], anchors.side_on * 1
        ]
        shoe_rows = friendly[anchors.feet.owners].nonzero()[0]
        owners, rows = anchors.feet.owners[shoe_rows], anchors.feet.rows
        dyes, glow = self._shoe_dyes.at_beat(frame.beat, outfit[owners])
        rows["sprite"][shoe_rows], rows["dye"][shoe_rows] = shoe_sprites[owners], dyes
        rows["glow"][shoe_rows] += glow


def anchors_of_frames(sprites: SpriteRegistry, bodies: Batch) -> GearAnchors:
    """Anchors on whole baked frames. Those include feet, so a foot's row is blank until shod."""
    sprite_ids = bodies["sprite"].astype(np.intp)
    places = np.array([sprites.anchor(anchor, sprite_ids) for anchor in poses.FOOT_ANCHORS])
    foot, owners = np.nonzero(~np.isnan(places[..., 0]))
    right, down = places[foot, owners].T
    feet = bodies.take(owners)
    feet["sprite"], offsets = NO_SPRITE, feet["offset"]
    offsets[:, 0], offsets[:, 1] = right * feet["mirror"], -down
    offsets[:, 2] = FRONTMOST_PX / 2 + SHOES_APART_PX * (down - foot / 2)
    every = np.ones(len(bodies))
    return GearAnchors(bodies, FRONTMOST_PX * every, OwnedRows(owners, feet), every > 0)


def join_anchors(first: GearAnchors, second: GearAnchors | None = None) -> GearAnchors:
    if second is None:
        return first
    owners = np.concatenate((first.feet.owners, second.feet.owners + len(first.heads)))
    return GearAnchors(
        heads=concat_batches([first.heads, second.heads], PIECE),
        face_depth_px=np.concatenate((first.face_depth_px, second.face_depth_px)),
        feet=OwnedRows(owners, concat_batches([first.feet.rows, second.feet.rows], PIECE)),
        side_on=np.concatenate((first.side_on, second.side_on)),
    )


def _shoe_frames(sprites: SpriteRegistry, size: SheetKey, shoe: str) -> list[Ints]:
    views = len(poses.SHOE_HEADINGS)
    return [sprites.pose_ids(size, poses.shoe_pose(shoe, kind), views) for kind in poses.FOOT_KINDS]


def _expressions(
    frame: FrameContext, creatures: Rows, traits: RecordArray, state: Ints, friendly: Mask
) -> Ints:
    """Each creature's index in EYE_POSES. Each rule here overrides those before it."""
    expressions: Ints = traits["look"].astype(np.intp)
    expressions[(frame.seconds + creatures["id"] * 0.61) % BLINK_EVERY_S < BLINK_S] = SHUT
    expressions[friendly] = HAPPY
    expressions[FIGHTING[creatures["pose"].astype(np.intp)]] = ANGRY
    expressions[state == State.ENRAGED.value] = ENRAGED
    expressions[creatures["dazed"] + creatures["running_off"] > 0] = DIZZY
    return expressions
