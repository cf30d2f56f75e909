"""Turns a player's input into the choice of a card, and never her last moves of a fight."""

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.favours.offer_layout import OfferLayout

CALM_S = 0.7
"""Longer than the gaps between the clicks of someone who clicks for each throw."""
ARROWS_ACROSS = {Gesture.LEFT: -1, Gesture.RIGHT: 1, Gesture.UP: 0, Gesture.DOWN: 0}
ARROWS_DOWN = {Gesture.LEFT: 0, Gesture.RIGHT: 0, Gesture.UP: -1, Gesture.DOWN: 1}


class CardPicker:
    """A click, Space and a pad's A also throw and rise, so they wait until her hands are calm."""

    def __init__(self) -> None:
        self.focus: int | None = None
        """No card has it at first, so that confirming alone takes none."""
        self._calm_s = 0.0
        self._has_stopped_flying = False

    @property
    def ready(self) -> bool:
        return self._calm_s >= CALM_S

    def update(self, elapsed_s: float) -> None:
        self._calm_s += elapsed_s

    def handle_input(self, controls: Controls, layout: OfferLayout) -> int | None:
        """Returns the index of the card that she has picked, if she has."""
        count, gestures = len(layout.cards), controls.gestures
        if not self.ready and (controls.pressed or controls.pointer_down):
            self._calm_s = 0.0
        # A direction that is still held from her flight repeats, as it would in any menu.
        if self.ready and self._has_stopped_flying:
            arrows = ARROWS_DOWN if layout.stacked else ARROWS_ACROSS
            for direction in (arrows[gesture] for gesture in gestures if gesture in arrows):
                self._move_focus(direction, count)
        self._has_stopped_flying |= not any(controls.move)

        # A number that she has bound to one of the witch's buttons must wait as those do.
        if controls.typed.isdecimal() and (self.ready or not controls.pressed):
            number = int(controls.typed[0])
            return number - 1 if 1 <= number <= count else None
        if not self.ready:
            return None
        pointed_at = layout.card_at(controls.pointer)
        if Gesture.CLICK in gestures:
            return pointed_at
        if Gesture.POINTER_MOVED in gestures:
            self.focus = pointed_at
        return self.focus if Gesture.CONFIRM in gestures else None

    def _move_focus(self, direction: int, count: int) -> None:
        """The first move is from the middle of the cards."""
        start = (count - 1) / 2 if self.focus is None else self.focus
        self.focus = int(min(max(start + direction, 0), count - 1))
