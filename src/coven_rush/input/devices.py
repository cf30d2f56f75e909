"""Reads the keyboard, mouse and pads. Keys are bound by position, so any layout plays the same."""

from collections import deque
from collections.abc import Iterable, Iterator

import pygame

from coven_rush.content.ui.gamepads import pad_data
from coven_rush.content.ui.key_names import KEYS, MOUSE_BUTTONS, WHEEL
from coven_rush.content.ui.player_settings import Settings
from coven_rush.input.binding_lookup import (
    MENU_ARROWS,
    PAGE_CHANGING_KEYS,
    WINDOW_KEYS,
    arrow_keys,
    arrow_tilt,
    buttons_of,
    direction_of,
    gestures_of,
    is_steering,
    text_of,
    typed_by,
)
from coven_rush.input.control_prompt_labels import control_names
from coven_rush.input.controls_snapshot import Clipboard, Controls, Gesture
from coven_rush.input.gamepads import CENTRED, Gamepads, button_name
from coven_rush.input.key_labels import key_labels
from coven_rush.input.modifier_shortcuts import MODIFIERS, is_shortcut, shortcut_gesture
from coven_rush.input.mouse_filters import JitterFilter, WheelFilter
from coven_rush.rules.events import Event, EventKind

STICK_ARROW_THRESHOLD = 0.7
REPEAT_AFTER_S = 0.4
REPEAT_EVERY_S = 0.07


def _read_clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        # Another program put something there that is not text.
        return ""


def _write_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


SYSTEM_CLIPBOARD = Clipboard(_read_clipboard, _write_clipboard)


class InputDevices:
    """Collects SDL's events from every device into one `Controls` for each frame."""

    def __init__(self) -> None:
        self.quit_requested = False
        self._pads = Gamepads()
        self._wheel, self._jitter_filter = WheelFilter(), JitterFilter()
        self._labels = key_labels()
        self._mouse_used = False
        self._keys_down: set[str] = set()
        self._event_queue: deque[pygame.Event] = deque()
        self._repeats_at_s: dict[Gesture, float] = {}
        self._rumble_strength: float | None = None

    @property
    def pointer_down(self) -> bool:
        return "left-button" in self._keys_down

    def poll(self, settings: Settings, pixel: int, now_s: float) -> Controls:
        """The input since the last call. `pixel` is how many window pixels make a HUD pixel."""
        presses: list[str] = []
        gestures: list[Gesture] = []
        for event in self._frame_events():
            if pressed := self._handle_event(event, gestures, settings, now_s):
                presses.append(pressed)
                gestures += gestures_of(pressed, settings)
        dead_zone = settings.pad_feel.dead_zone
        self._pads.update(dead_zone)
        self._wheel.update(now_s)
        self._set_rumble_strength(settings.pad_feel.rumble)

        pad = self._pads.active
        stick = pad.stick("move", dead_zone) if pad else CENTRED
        down = self._keys_down.union(pad.down if pad else ())
        gestures += self._key_repeats(down, stick, settings, now_s)
        # A tap that began and ended within one frame still counts for that frame.
        by_keys = direction_of(down.union(presses), settings)
        x, y = pygame.mouse.get_pos()
        labels = self._labels | self._pads.labels
        return Controls(
            move=by_keys if any(by_keys) else stick,
            pointer=(x / pixel, y / pixel) if self._mouse_used and not pad else None,
            aim=pad.stick("aim", dead_zone) if pad else CENTRED,
            held=buttons_of(down, settings),
            pressed=buttons_of(set(presses), settings),
            gestures=tuple(gestures),
            is_steering=is_steering(down.union(presses), stick, settings),
            pointer_down=self.pointer_down,
            typed="".join(map(typed_by, presses)),
            text="".join(text_of(key, labels) for key in presses),
            key=presses[0] if presses else None,
            names=control_names(settings, labels, on_pad=bool(pad), mouse_used=self._mouse_used),
            labels=labels,
            on_pad=bool(pad),
            clipboard=SYSTEM_CLIPBOARD,
        )

    def rumble(self, events: Iterable[Event]) -> None:
        """Rumbles the active pad for each event that has a rumble, such as a hit on the witch."""
        for event in events:
            self._rumble_for(event.kind)

    def _rumble_for(self, kind: EventKind) -> None:
        pad, rumble = self._pads.active, pad_data().rumbles.get(kind)
        if pad and rumble and self._rumble_strength:
            pad.rumble(rumble, self._rumble_strength)

    def _set_rumble_strength(self, strength: float) -> None:
        """A change rumbles the pad once, so that the setting can be chosen by feel."""
        previous, self._rumble_strength = self._rumble_strength, strength
        if previous not in (None, strength):
            self._rumble_for(EventKind.WITCH_HIT)

    def _frame_events(self) -> Iterator[pygame.Event]:
        """This frame's events. A press that may change the menu page gets a frame to itself.

        Otherwise, in a slow frame, the presses around it would go to the wrong page or be lost.
        """
        self._event_queue += pygame.event.get()
        presses: set[str] = set()
        while self._event_queue:
            if name := _pressed_by(self._event_queue[0]):
                if presses and not PAGE_CHANGING_KEYS.isdisjoint({name, *presses}):
                    return
                presses.add(name)
            yield self._event_queue.popleft()

    def _handle_event(
        self, event: pygame.Event, gestures: list[Gesture], settings: Settings, now_s: float
    ) -> str | None:
        """Returns the name of whatever the event pressed, and adds any other gesture."""
        match event.type:
            case pygame.KEYDOWN if name := _name_of(event):
                if gesture := shortcut_gesture(name, event.mod, settings.keys):
                    gestures.append(gesture)
                if not is_shortcut(name, event.mod, settings.keys):
                    return self._press(name)
            case pygame.MOUSEBUTTONDOWN if name := _name_of(event):
                self._mouse_used = True
                return self._press(name)
            case pygame.KEYUP | pygame.MOUSEBUTTONUP if name := _name_of(event):
                self._keys_down.discard(name)
            case pygame.MOUSEWHEEL:
                if event.y:
                    gestures.append(Gesture.SCROLL_UP if event.y > 0 else Gesture.SCROLL_DOWN)
                return WHEEL.get(self._wheel.step(event, now_s))
            case pygame.MOUSEMOTION:
                mouse_active = self._move_pointer(event, settings, now_s)
                if mouse_active and gestures[-1:] != [Gesture.POINTER_MOVED]:
                    gestures.append(Gesture.POINTER_MOVED)
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                return self._pads.handle_event(event)
            case _:
                self._handle_system_event(event, gestures)
        return None

    def _handle_system_event(self, event: pygame.Event, gestures: list[Gesture]) -> None:
        match event.type:
            case pygame.QUIT:
                self.quit_requested = True
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                gestures.append(Gesture.FOCUS_LOST)
            case pygame.KEYMAPCHANGED:
                self._labels = key_labels()
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                if self._pads.remove(event.instance_id):
                    gestures.append(Gesture.PAD_UNPLUGGED)

    def _press(self, name: str) -> str:
        self._keys_down.add(name)
        # Someone on a pad may reach over for a screenshot or a shortcut, and play on.
        if name not in WINDOW_KEYS and name not in MODIFIERS:
            self._pads.active = None
        return name

    def _move_pointer(self, event: pygame.Event, settings: Settings, now_s: float) -> bool:
        """Returns whether the mouse is in use."""
        if pad := self._pads.active:
            deliberate = self._jitter_filter.is_deliberate(event.pos, now_s)
            if not deliberate or pad.is_held(settings.pad_feel.dead_zone):
                return False
        self._mouse_used, self._pads.active = True, None
        return True

    def _key_repeats(
        self, down: set[str], stick: tuple[float, float], settings: Settings, now_s: float
    ) -> list[Gesture]:
        """Repeats held menu directions. The stick sends no press, so its first step is here too."""
        due = []
        for gesture in MENU_ARROWS:
            tilted = arrow_tilt(gesture, stick) > STICK_ARROW_THRESHOLD
            if not tilted and down.isdisjoint(arrow_keys(gesture, settings)):
                self._repeats_at_s.pop(gesture, None)
            elif gesture not in self._repeats_at_s:
                self._repeats_at_s[gesture] = now_s + REPEAT_AFTER_S
                due += [gesture] * tilted
            elif now_s >= self._repeats_at_s[gesture]:
                self._repeats_at_s[gesture] = now_s + REPEAT_EVERY_S
                due.append(gesture)
        return due


def _name_of(event: pygame.Event) -> str | None:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return KEYS.get(event.scancode)
    return MOUSE_BUTTONS.get(event.button)


def _pressed_by(event: pygame.Event) -> str | None:
    if event.type == pygame.CONTROLLERBUTTONDOWN:
        return button_name(event)
    return _name_of(event) if event.type == pygame.KEYDOWN else None
