"""Lays eyes on every creature's face, and party gear on the happy and the leashed."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.party_gear import gear
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.rig_data import Records
from coven_rush.gfx.sprite import Floats, Frame, Ints, Mask, SheetKey
from coven_rush.gfx.sprite_registry import NOTHING, SpriteBook
from coven_rush.gfx.vertex_layouts import PIECE, Batch, joined
from coven_rush.rules.state.creature import State
from coven_rush.rules.view_rows import Pose
from coven_rush.view.creatures.rig.breed_tables import Table
from coven_rush.view.creatures.rig.rig_batch import Worn
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage

BEFORE_ALL_PX = 120.0
SHOES_APART_PX = 5.0
"""Deep enough for each shoe of a whole frame to keep its outline against the next."""
OUTFITS = 251
"""Dealt round by id. A prime, so that no spacing of ids gives a crowd the same one."""
EYESHINE = 0.85
LAMP_GLOW = 0.5
"""Added on the beat, and fading through it."""
BLINK_EVERY_S, BLINK_S = 4.3, 0.12
ANCHORS = (*poses.EYE_ANCHORS, "crown")
EYES, HAT = np.s_[:2], 2
DEPTHS_PX = np.arange(len(ANCHORS), dtype=np.float32)[:, None]
"""Each anchor lies behind the one before it."""
ANGRY, ENRAGED, HAPPY, DIZZY, SHUT = (poses.LOOKS.index(face) for face in poses.FACES[1:])
FRIENDLY = np.isin(list(State), (State.HAPPY, State.LEASHED))
FIGHTING = np.isin(list(Pose), (Pose.WIND_UP, Pose.ATTACK, Pose.GUARD, Pose.LEAP))


class Wearers(NamedTuple):
    heads: Batch
    """For each creature, the piece that has its face."""
    before: Floats
    """How many pixels in front of that piece its face lies."""
    feet: Worn
    side_on: Mask


class Dyeing:
    """One garment's colour in each outfit. If it flashes, it takes the next dye on every beat."""

    def __init__(self, dyes: Table, first: Ints, flashes: Mask) -> None:
        beats = np.arange(len(dyes))[:, None]
        self._by_beat = dyes[(first + flashes * beats) % len(dyes)]
        self._glows = flashes * LAMP_GLOW

    def at(self, beats: float, outfits: Ints) -> tuple[Floats, Floats]:
        """The dye of each, and the glow that it adds."""
        beat, since = divmod(beats, 1)
        dyes = self._by_beat[int(beat) % len(self._by_beat)].take(outfits, axis=0)
        return dyes, self._glows[outfits] * (1 - since)


class Outfits:
    def __init__(self, book: SpriteBook) -> None:
        wardrobe, sizes = gear(), sheet_keys.OVERLAYS
        self._book = book
        self._eyes = np.array([[book.strip(s, look, 2) for look in poses.LOOKS] for s in sizes])
        hats, lenses = (
            np.array([[book.number(size, Frame(name)) for name in garments] for size in sizes])
            for garments in (wardrobe.hats, wardrobe.glasses)
        )
        shoes = np.array([[_shoe(book, s, shoe) for shoe in wardrobe.shoes] for s in sizes])

        dice, deal = dice_named("outfits"), np.arange(OUTFITS)
        hat, lens, shoe, dye = (
            dice.permutation(deal) % len(choices)
            for choices in (wardrobe.hats, wardrobe.glasses, wardrobe.shoes, wardrobe.dyes)
        )
        self._bespectacled = dice.permutation(deal) < wardrobe.glasses_share * OUTFITS
        self._hats, self._lenses, self._shoes = hats[:, hat], lenses[:, lens], shoes[:, shoe]
        """By size and outfit."""
        dyes = np.array([rgb(colour) for colour in wardrobe.dyes], np.float32)
        self._lens_dyes = dyes[dye - 1]
        hat_flashes = np.array([each.flashes for each in wardrobe.hats.values()])
        shoe_flashes = np.array([each.flashes for each in wardrobe.shoes.values()])
        self._hat_dyes = Dyeing(dyes, dye, hat_flashes[hat])
        self._shoe_dyes = Dyeing(dyes, np.roll(dye, 1), shoe_flashes[shoe])

    def draw(self, stage: Stage, moment: Moment, herd: Rows, traits: Records, on: Wearers) -> None:
        state = herd["state"].astype(np.intp)
        friendly, rows = FRIENDLY[state], self._on_anchors(on)
        shown = np.isfinite(rows["offset"][..., 0])
        shown[HAT] &= friendly
        eyes = rows[EYES]
        sprites = self._eyes[traits["eye_size"], _looks(moment, herd, traits, state, friendly)]
        dyes = traits["iris"]
        eyes["glow"] = np.where(friendly, on.heads["glow"], EYESHINE)
        if np.count_nonzero(friendly):
            outfit, hats = herd["id"].astype(np.intp) % OUTFITS, rows[HAT]
            hats["sprite"] = self._hats[traits["hat_size"], outfit]
            hats["dye"], glow = self._hat_dyes.at(moment.beat, outfit)
            hats["glow"] += glow
            wearing = (friendly & self._bespectacled[outfit] & (herd["dazed"] == 0))[:, None]
            sprites = np.where(wearing, self._lenses[traits["eye_size"], outfit][:, None], sprites)
            dyes = np.where(wearing, self._lens_dyes.take(outfit, axis=0), dyes)
            self._shoe_feet(moment, outfit, traits, friendly, on)
        eyes["sprite"], eyes["dye"] = sprites.T, dyes
        stage.pieces += [rows.take(shown.ravel().nonzero()[0]), on.feet.rows]

    def _on_anchors(self, on: Wearers) -> Batch:
        """On each anchor a row for each creature, whose offset is NaN where that is hidden."""
        heads, rows = on.heads["sprite"].astype(np.intp), on.heads[None].repeat(len(ANCHORS), 0)
        rows["tint"], offsets = 1.0, rows["offset"]
        places = np.array([self._book.anchor(anchor, heads) for anchor in ANCHORS], np.float32)
        offsets[..., 0] += places[..., 0] * rows["mirror"]
        offsets[..., 1] -= places[..., 1]
        offsets[..., 2] += on.before - DEPTHS_PX
        return rows

    def _shoe_feet(
        self, moment: Moment, outfit: Ints, traits: Records, friendly: Mask, on: Wearers
    ) -> None:
        """A shoe takes the place of the foot."""
        pairs = self._shoes[traits["shoe_size"], outfit, traits["foot_kind"], on.side_on * 1]
        shod = friendly[on.feet.owners].nonzero()[0]
        owners, rows = on.feet.owners[shod], on.feet.rows
        dyes, glow = self._shoe_dyes.at(moment.beat, outfit[owners])
        rows["sprite"][shod], rows["dye"][shod] = pairs[owners], dyes
        rows["glow"][shod] += glow


def of_whole_frames(book: SpriteBook, bodies: Batch) -> Wearers:
    """Their feet are drawn already, so the rows for them are blank until they are shod."""
    numbers = bodies["sprite"].astype(np.intp)
    places = np.array([book.anchor(anchor, numbers) for anchor in poses.FOOT_ANCHORS])
    foot, owners = np.nonzero(~np.isnan(places[..., 0]))
    right, down = places[foot, owners].T
    feet = bodies.take(owners)
    feet["sprite"], offsets = NOTHING, feet["offset"]
    offsets[:, 0], offsets[:, 1] = right * feet["mirror"], -down
    offsets[:, 2] = BEFORE_ALL_PX / 2 + SHOES_APART_PX * (down - foot / 2)
    every = np.ones(len(bodies))
    return Wearers(bodies, BEFORE_ALL_PX * every, Worn(owners, feet), every > 0)


def together(first: Wearers, second: Wearers | None = None) -> Wearers:
    if second is None:
        return first
    owners = np.concatenate((first.feet.owners, second.feet.owners + len(first.heads)))
    return Wearers(
        heads=joined([first.heads, second.heads], PIECE),
        before=np.concatenate((first.before, second.before)),
        feet=Worn(owners, joined([first.feet.rows, second.feet.rows], PIECE)),
        side_on=np.concatenate((first.side_on, second.side_on)),
    )


def _shoe(book: SpriteBook, size: SheetKey, shoe: str) -> list[Ints]:
    views = len(poses.SHOE_HEADINGS)
    return [book.strip(size, poses.shoe_pose(shoe, kind), views) for kind in poses.FOOT_KINDS]


def _looks(moment: Moment, herd: Rows, traits: Records, state: Ints, friendly: Mask) -> Ints:
    """Each overrules those before it."""
    looks: Ints = traits["look"].astype(np.intp)
    looks[(moment.seconds + herd["id"] * 0.61) % BLINK_EVERY_S < BLINK_S] = SHUT
    looks[friendly] = HAPPY
    looks[FIGHTING[herd["pose"].astype(np.intp)]] = ANGRY
    looks[state == State.ENRAGED.value] = ENRAGED
    looks[herd["dazed"] + herd["running_off"] > 0] = DIZZY
    return looks
