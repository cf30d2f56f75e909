from unittest.mock import Mock

from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.screen import Leave, Push, Screen, ScreenStack

VIEWPORT = Viewport.fit(1280, 720)
ENTER = Controls(gestures=(Gesture.CONFIRM,), pointer=(3, 4))


class StubScreen(Screen):
    """Asks for its transition when Enter is pressed."""

    def __init__(self, transition):
        self.transition, self.pointers = transition, []

    def update(self, elapsed_s, controls, viewport):
        self.pointers.append(controls.pointer)
        return self.transition if Gesture.CONFIRM in controls.gestures else None

    def draw(self, viewport):
        raise AssertionError("The stack itself draws nothing.")


def test_a_screen_opens_without_the_press_that_opened_it_and_goes_back():
    second = StubScreen(Leave.BACK)
    on_close = Mock()
    first = StubScreen(Push(second, on_close))
    stack = ScreenStack(first)
    stack.update(0.1, ENTER, VIEWPORT)
    assert (stack.top, second.pointers, on_close.call_count) == (second, [(3, 4)], 0)
    stack.update(0.1, ENTER, VIEWPORT)
    assert (stack.top, len(first.pointers), on_close.call_count) == (first, 1, 1)
    assert not stack.finished


def test_going_back_from_the_first_screen_finishes():
    stack = ScreenStack(StubScreen(Leave.BACK))
    stack.update(0.1, ENTER, VIEWPORT)
    assert stack.finished


def test_quitting_finishes_from_any_depth_and_goes_back_to_nothing():
    on_close = Mock()
    first = StubScreen(Push(StubScreen(Leave.QUIT), on_close))
    stack = ScreenStack(first)
    for _ in range(2):
        stack.update(0.1, ENTER, VIEWPORT)
    assert (stack.finished, on_close.call_count) == (True, 0)
