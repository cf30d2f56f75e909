"""`MapControls`, which turns the player's input into the map's zoom and pan, and names it."""

from dataclasses import replace

from coven_rush.input.controls_snapshot import ZOOMS, Controls, Gesture
from coven_rush.rules.intent import Button
from coven_rush.ui.map.map_camera import MapCamera
from coven_rush.ui.map.notes_panel import NOTES_BUTTONS
from coven_rush.ui.rich_text import RichText, layout_text

PAN_PX_PER_S = 240
WHEEL_GESTURES = {Gesture.SCROLL_UP, Gesture.SCROLL_DOWN}


def left_for_flying(controls: Controls) -> Controls:
    """What the open map does not take, in a night that goes on behind it."""
    taken = NOTES_BUTTONS | (Button.THROW if controls.pointer_down else 0)
    if Gesture.BACK in controls.gestures:
        taken |= controls.pressed
    return replace(controls, held=controls.held & ~taken, pressed=controls.pressed & ~taken)


class MapControls:
    def __init__(self, camera: MapCamera) -> None:
        self._camera = camera
        self._controls = Controls()
        self._keys_pan = False
        self._has_let_go = False
        """Whether she has stopped steering. The map may have been opened in full flight."""
        self._dragged_from: tuple[float, float] | None = None

    @property
    def pointed_at(self) -> tuple[float, float] | None:
        """With no mouse, the player points by panning a thing to the middle of the window."""
        if self._dragged_from:
            return None
        if pointer := self._controls.pointer:
            return pointer if self._camera.window.contains(*pointer) else None
        return self._camera.middle if self._camera.is_panned else None

    def handle_input(self, controls: Controls, elapsed_s: float, *, keys_pan: bool) -> None:
        """Without `keys_pan`, the flying controls are busy with something else."""
        self._controls, self._keys_pan = controls, keys_pan
        camera, pointer = self._camera, controls.pointer
        in_window = pointer if pointer and camera.window.contains(*pointer) else None
        by_wheel = not WHEEL_GESTURES.isdisjoint(controls.gestures)
        for gesture in controls.gestures:
            # Over the notes, the wheel turns their pages instead.
            if gesture in ZOOMS and (in_window or not (by_wheel and pointer)):
                camera.zoom(ZOOMS[gesture], in_window if by_wheel else None)
        self._has_let_go |= not any(controls.move)
        if keys_pan and self._has_let_go and any(controls.move):
            east, north = controls.move
            camera.pan(east * PAN_PX_PER_S * elapsed_s, -north * PAN_PX_PER_S * elapsed_s)
        if not (pointer and controls.pointer_down):
            self._dragged_from = None
        elif self._dragged_from and self._dragged_from != pointer:
            camera.pan(self._dragged_from[0] - pointer[0], self._dragged_from[1] - pointer[1])
            self._dragged_from = pointer
        elif Gesture.CLICK in controls.gestures:
            self._dragged_from = in_window

    def hint(self, max_width: int) -> RichText:
        ways = ["[move]"] if self._keys_pan else []
        ways += ["drag"] if self._controls.pointer else []
        panning = f"   {' or '.join(ways)} to pan" if ways else ""
        return layout_text(f"[zoom] zoom{panning}", max_width, self._controls.names)
