"""The sigils and relics that float over a witch's head."""

from math import pow, sin, tanh
from typing import Final

from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.relic import Relic
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import moved, on_line
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.leashes import draw_leash
from coven_rush.view.witches.relics import relic_variant
from coven_rush.view.witches.witch_animation import WitchAnimation

GAP_PX: Final = 11
FIRST_GAP_FRACTION: Final = 0.7
TRAIL_S: Final = 0.012
"""Each slot trails the witch by this much more than the one below, so the stack bends in flight."""
SAG_PX: Final = 7.0
SAGGING_PULL: Final = 4.0
DROOP: Final = 0.3
"""The fraction of its height that the stack loses under the heaviest pull."""
CURVE: Final = 1.2
SWAY_M: Final = 0.06
SWAY_RADIANS_PER_S: Final = 2.2
SETTLE_S: Final = 0.4
SETTLE_FLASH: Final = 0.7


class StackItem:
    """Something carried, and where it was when the stack last changed. Slots count from her hat."""

    def __init__(self, held: Creature | Relic, slot: int, origin: Place) -> None:
        self.held = held
        self.slot = slot
        self.from_slot = float(slot)
        self.origin = origin
        """Where she picked it up, measured from her broom."""
        self.outside = 0.0
        """How far it still was toward its origin, from 0 in the stack to 1."""

    def start_from(self, was: "StackItem", settled: float) -> None:
        """Starts at the very place that `was` has reached, so that it does not jump."""
        self.origin, self.outside = was.origin, was.outside * (1 - settled)
        if self.outside < 1:
            # A slot counts only for the part of it that is not outside.
            self.from_slot = lerp(was.from_slot, was.slot, settled / (1 - self.outside))


class SigilStackView:
    """One witch's stack. An item that joins it or moves springs from where it was to its slot."""

    def __init__(self, animation: WitchAnimation, sigils: SpeciesSigils) -> None:
        self._animation = animation
        self._sigils = sigils
        self._carried = list(animation.witch.carried)
        top = len(self._carried) - 1
        self._items = [
            StackItem(held, top - index, (0.0, 0.0, 0.0))
            for index, held in enumerate(self._carried)
        ]
        self._changed_s = -SETTLE_S
        self._sag = (0.0, 0.0)
        """How far the leashes bend it east and north, from -1 to 1."""

    def update(self, frame: FrameContext, broom: Place) -> None:
        pull_x, pull_y = self._animation.pull
        self._sag = (tanh(pull_x / SAGGING_PULL), tanh(pull_y / SAGGING_PULL))
        carried = self._animation.witch.carried
        if carried == self._carried:
            return
        settled, items = ease_out_back(self._settling(frame)), []
        for index, held in enumerate(carried):
            origin = (held.x - broom[0], held.y - broom[1], -broom[2])
            item = StackItem(held, len(carried) - 1 - index, origin)
            item.outside = 1.0
            if held in self._carried:
                item.start_from(self._items[self._carried.index(held)], settled)
            items.append(item)
        self._carried, self._items, self._changed_s = list(carried), items, frame.seconds

    def draw(self, scene: SceneBuilder, frame: FrameContext, witch_height_m: float) -> None:
        """Draws each sigil's leash too."""
        broom, settling = self._animation.place(frame, scene.scale), self._settling(frame)
        settled, flash = ease_out_back(settling), SETTLE_FLASH * smoothstep(settling, 1.0, 0.4)
        for item in self._items:
            offset = self._offset(scene, frame, item.slot, witch_height_m)
            if settling < 1:
                start = self._offset(scene, frame, item.from_slot, witch_height_m)
                offset = on_line(on_line(start, item.origin, item.outside), offset, settled)
            held, place = item.held, moved(broom, offset)
            if isinstance(held, Creature):
                sprite, neon = self._sigils.sigil_of(held), self._sigils.neon_of(held)
                draw_leash(scene, frame, held, place, neon, self._animation.load)
            else:
                sprite = scene.icon("relic", relic_variant(held))
            scene.overlays.add(sprite, place, flash=flash, nearer=ON_TOP)

    def _settling(self, frame: FrameContext) -> float:
        return (frame.seconds - self._changed_s) / SETTLE_S

    def _offset(
        self, scene: SceneBuilder, frame: FrameContext, slot: float, witch_height_m: float
    ) -> Place:
        """A slot's offset from the witch's broom."""
        witch = self._animation.witch
        sag_x, sag_y = self._sag
        gap_m = GAP_PX / (scene.projection.scale * HEIGHT_SQUASH) * (1 - DROOP * sag_x * sag_x)
        sway = SWAY_M * slot * sin(frame.seconds * SWAY_RADIANS_PER_S - (slot + 1) / 2)
        sag_m = SAG_PX / scene.projection.scale
        # An item that overshoots its way down a tall stack can pass below the lowest slot.
        bend = pow(max(0.0, slot + FIRST_GAP_FRACTION), CURVE)
        return (
            sway + (sag_x * sag_m - witch.velocity_x * TRAIL_S) * bend,
            (sag_y * sag_m - witch.velocity_y * TRAIL_S) * bend,
            witch_height_m + (slot + FIRST_GAP_FRACTION) * gap_m,
        )
