"""Lays eyes on every creature's face, and party gear on the happy and the leashed."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.gear import gear
from coven_rush.drawing import creature_poses as poses
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import Batch
from coven_rush.drawing.book import NOTHING, SpriteBook
from coven_rush.drawing.build import Records
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.noise import dice_named
from coven_rush.drawing.sprite import Floats, Frame, Ints, Mask, SheetKey
from coven_rush.rules.sight import Pose
from coven_rush.rules.state.creature import State
from coven_rush.view.moment import Moment
from coven_rush.view.rig.troupe import Worn
from coven_rush.view.rows import Rows
from coven_rush.view.stage import Stage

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


class Outfits:
    def __init__(self, book: SpriteBook) -> None:
        wardrobe, sizes = gear(), sheets.OVERLAYS
        self._book = book
        self._eyes = np.array([[book.strip(s, look, 2) for look in poses.LOOKS] for s in sizes])
        self._hats, self._lenses = (
            np.array([[book.number(size, Frame(name)) for name in garments] for size in sizes])
            for garments in (wardrobe.hats, wardrobe.glasses)
        )
        self._shoes = np.array([[_shoe(book, s, shoe) for shoe in wardrobe.shoes] for s in sizes])
        self._dyes = np.array([rgb(dye) for dye in wardrobe.dyes])
        self._hat_flashes = np.array([hat.flashes for hat in wardrobe.hats.values()])
        self._shoe_flashes = np.array([shoe.flashes for shoe in wardrobe.shoes.values()])

        dice, deal = dice_named("outfits"), np.arange(OUTFITS)
        self._hat, self._lens, self._shoe, self._dye = (
            dice.permutation(deal) % len(choices)
            for choices in (wardrobe.hats, wardrobe.glasses, wardrobe.shoes, wardrobe.dyes)
        )
        self._bespectacled = dice.permutation(deal) < wardrobe.glasses_share * OUTFITS

    def draw(self, stage: Stage, moment: Moment, herd: Rows, traits: Records, on: Wearers) -> None:
        friendly = FRIENDLY[herd["state"].astype(np.intp)]
        outfit = herd["id"].astype(np.intp) % OUTFITS
        rows = self._on_anchors(on)
        shown = ~np.isnan(rows["offset"][..., 0])
        shown[:, HAT] &= friendly
        eyes = rows[:, EYES]
        eyes["sprite"] = self._eyes[traits["eye_size"], _looks(moment, herd, traits, friendly)]
        eyes["dye"] = traits["iris"][:, None]
        eyes["glow"][~friendly] = EYESHINE
        if friendly.any():
            hat = self._hat[outfit]
            rows["sprite"][:, HAT] = self._hats[traits["hat_size"], hat]
            rows["dye"][:, HAT], glow = self._dyed(moment, outfit, self._hat_flashes[hat])
            rows["glow"][:, HAT] += glow
            wearing = (friendly & self._bespectacled[outfit] & (herd["dazed"] == 0)).nonzero()[0]
            lenses = self._lenses[traits["eye_size"][wearing], self._lens[outfit[wearing]]]
            eyes["sprite"][wearing] = lenses[:, None]
            eyes["dye"][wearing] = self._dyes[self._dye[outfit[wearing]] - 1, None]
            self._shoe_feet(moment, outfit, traits, friendly, on)
        stage.pieces += [rows.ravel().take(shown.ravel().nonzero()[0]), on.feet.rows]

    def _on_anchors(self, on: Wearers) -> Batch:
        """For each creature a row on each anchor, whose offset is NaN where that is hidden."""
        heads = on.heads["sprite"].astype(np.intp)
        rows = on.heads.repeat(len(ANCHORS)).reshape(-1, len(ANCHORS))
        rows["tint"], offsets = 1.0, rows["offset"]
        right, down = np.array([self._book.anchor(anchor, heads) for anchor in ANCHORS]).T
        offsets[..., 0] += right * rows["mirror"]
        offsets[..., 1] -= down
        offsets[..., 2] += on.before[:, None] - np.arange(len(ANCHORS))
        return rows

    def _shoe_feet(
        self, moment: Moment, outfit: Ints, traits: Records, friendly: Mask, on: Wearers
    ) -> None:
        """A shoe takes the place of the foot."""
        shoe = self._shoe[outfit]
        pairs = self._shoes[traits["shoe_size"], shoe, traits["foot_kind"], on.side_on * 1]
        dyes, glow = self._dyed(moment, outfit - 1, self._shoe_flashes[shoe])
        shod = friendly[on.feet.owners].nonzero()[0]
        owners, rows = on.feet.owners[shod], on.feet.rows
        rows["sprite"][shod], rows["dye"][shod] = pairs[owners], dyes.take(owners, axis=0)
        rows["glow"][shod] += glow[owners]

    def _dyed(self, moment: Moment, outfit: Ints, flashes: Mask) -> tuple[Floats, Floats]:
        beat, since = divmod(moment.beat, 1)
        dye = (self._dye[outfit] + flashes * int(beat)) % len(self._dyes)
        return self._dyes.take(dye, axis=0), flashes * LAMP_GLOW * (1 - since)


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


def _shoe(book: SpriteBook, size: SheetKey, shoe: str) -> list[Ints]:
    views = len(poses.SHOE_HEADINGS)
    return [book.strip(size, poses.shoe_pose(shoe, kind), views) for kind in poses.FOOT_KINDS]


def _looks(moment: Moment, herd: Rows, traits: Records, friendly: Mask) -> Ints:
    """Each overrules those before it."""
    looks: Ints = traits["look"].astype(np.intp)
    looks[(moment.seconds + herd["id"] * 0.61) % BLINK_EVERY_S < BLINK_S] = SHUT
    looks[friendly] = HAPPY
    looks[FIGHTING[herd["pose"].astype(np.intp)]] = ANGRY
    looks[herd["state"] == State.ENRAGED.value] = ENRAGED
    looks[herd["dazed"] + herd["running_off"] > 0] = DIZZY
    return looks
