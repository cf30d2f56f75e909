"""Plants each foot on the ground, and bends a two-bone leg to reach it."""

import numpy as np

from coven_rush.drawing.batches import Batch
from coven_rush.drawing.build import ANKLE, BEND, FOOT, HIP, MOST_LEGS, Records
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.easing import catch_up
from coven_rush.view.rig.carriage import BODY, with_room
from coven_rush.view.rig.headings import BAKED, GROUND, TURN, UP, VIEWS
from coven_rush.view.rig.troupe import Troupe, Worn, faded

FAR_SHADE = -0.55
FAR_FOOT_TINT = (0.68, 0.66, 0.8)
FAR_SIDE = np.rint(np.cos(TURN) * 0.8)
"""For each way of facing: 1 if the left legs are the far ones, -1 the right, and 0 if neither."""
SLIP_LAG_S = 0.05
"""A foot that was left out of place catches up this fast once it lifts."""
MOST_SLIP = 0.9
"""Against its leg's length. Dragged any further from its place, a foot lets go."""
AIRBORNE = 3.0
"""How quickly a lifted foot rises to join a hopping body."""

FOOTING = np.dtype([("held", "f8", 3), ("slip", "f4", 3), ("lap", "f4")])
"""Where a planted foot is, how far that is from where the gait would have it, and in which cycle
it landed. A foot in the air has no lap."""


class Legs:
    def __init__(self) -> None:
        self._footing = np.zeros(0, FOOTING)

    def draw(self, troupe: Troupe, planted: Floats, hop: Floats) -> tuple[Batch, Worn]:
        """Returns the limbs and the feet. `planted` is how much each creature's feet walk."""
        carriage, builds = troupe.carriage, troupe.bestiary.builds
        owners, numbers = np.nonzero(np.arange(MOST_LEGS) < troupe.traits["legs"][:, None])
        breeds, way = troupe.breeds[owners], carriage.ways[:, BODY][owners]
        legs = builds["legs"][breeds, numbers]
        keyed = builds["joints"][breeds, carriage.key[owners], numbers]
        left = builds["joints"][breeds, carriage.left_key[owners], numbers]
        posed = faded(keyed, left, carriage.fading[owners]) @ VIEWS.take(way, axis=0)
        slots = troupe.ids[owners] * MOST_LEGS + numbers
        foot = self._walk(troupe, owners, slots, legs, posed[:, FOOT], planted, hop)

        joints = np.empty((len(owners), 4, 4), np.float32)
        hip, ankle = posed[:, HIP], foot + posed[:, ANKLE]
        knee = _knee(hip, ankle, posed[:, BEND], legs["thigh"], legs["shin"])
        for number, joint in enumerate((hip, knee, ankle, foot)):
            joints[:, number, :3] = joint
        joints[..., 3] = legs["radii"]
        far = legs["side"] == FAR_SIDE[way]
        feet = troupe.blanks.take(owners)
        feet["sprite"] = troupe.bestiary.pieces[breeds, legs["foot"], BAKED[way]]
        feet["offset"] = foot
        feet["tint"][far] *= FAR_FOOT_TINT
        return troupe.limbs(owners, joints, legs["hide"], FAR_SHADE * far), Worn(owners, feet)

    def _walk(
        self,
        troupe: Troupe,
        owners: Ints,
        slots: Ints,
        legs: Records,
        home: Floats,
        planted: Floats,
        hop: Floats,
    ) -> Floats:
        """Where each foot is, in whole pixels from its creature's."""
        carriage, traits = troupe.carriage, troupe.traits
        sweep = np.minimum(traits["stride"], carriage.stride) * traits["stance"]
        place = carriage.place.view(np.float64).reshape(-1, 2) @ GROUND
        going = np.where(
            carriage.moved == 0, TURN[carriage.ways[:, BODY]], np.angle(carriage.moved)
        )
        way = np.exp(1j * going).view(np.float64).reshape(-1, 2) @ GROUND
        onward = (way * (sweep * planted)[:, None]).take(owners, axis=0)

        lap, phase = np.divmod(carriage.laps[owners] - legs["touchdown"], 1)
        stance = (sweep / carriage.stride)[owners]
        swing = np.maximum(phase - stance, 0) / (1 - stance)
        ahead = np.where(swing > 0, -np.cos(np.pi * swing) / 2, 0.5 - phase / stance)
        arc = np.sin(np.pi * swing)
        lift = (traits["lift"] * planted)[owners] * arc
        lift += (hop * planted)[owners] * np.minimum(AIRBORNE * arc, 1)
        body = place.take(owners, axis=0)
        wanted = body + home + onward * ahead[:, None] + lift[:, None] * UP

        self._footing = with_room(self._footing, slots)
        was = self._footing.take(slots)
        known = ~carriage.fresh[owners]
        down = (swing == 0) & (planted[owners] == 1)
        slip = was["held"] - wanted
        within_reach = _dot(slip, slip) < (MOST_SLIP * (legs["thigh"] + legs["shin"])) ** 2
        holds = down & known & (was["lap"] == lap) & within_reach
        lingering = known * (1 - catch_up(carriage.elapsed_s, SLIP_LAG_S))
        was["slip"] = slip = np.where(holds[:, None], slip, was["slip"] * lingering[:, None])
        was["held"], was["lap"] = wanted + slip, np.where(down, lap, np.nan)
        self._footing[slots] = was
        # A planted foot keeps to a pixel of the ground, and any other to a pixel of its body.
        on_ground = np.rint(was["held"]) - np.rint(body)
        return np.where(down[:, None], on_ground, np.rint(was["held"] - body)).astype(np.float32)


def _knee(hip: Floats, ankle: Floats, bend: Floats, thigh: Floats, shin: Floats) -> Floats:
    """A leg that cannot reach is straight, and a little longer than it should be."""
    span = ankle - hip
    squared = _dot(span, span) + 1e-3
    along = 0.5 + (thigh * thigh - shin * shin) / (2 * np.maximum(squared, (thigh + shin) ** 2 / 4))
    aside = bend - span * (_dot(bend, span) / squared)[:, None]
    slack = np.maximum(thigh * thigh - along * along * squared, 0)
    outward = np.sqrt(slack / np.maximum(_dot(aside, aside), 0.25))
    return np.asarray(hip + span * along[:, None] + aside * outward[:, None])


def _dot(first: Floats, second: Floats) -> Floats:
    products: Floats = np.einsum("ij,ij->i", first, second)
    return products
