from unittest.mock import Mock

import pytest
from support.sample_nights import blocks_of, forge, record

from coven_rush.gfx.projection import Viewport
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls import Controls, Gesture
from coven_rush.screens.replay_screen import ReplayScreen
from coven_rush.screens.screen import ScreenStack
from coven_rush.storage.nights.container_format import RECORDING
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.replay_bar import replay_bar_layout

SCREEN = Viewport.fit(1280, 720)
LAYOUT = replay_bar_layout(SCREEN.canvas_size)
END = 900


class Viewer:
    def __init__(self, path):
        self.told = []
        self.playback = Playback(open_recording(path))
        self.services = Mock(
            sprites=SpriteRegistry(), preferences=Preferences(), warn=self.told.append
        )
        self.services.sound.update.return_value = None
        self.show = ReplayScreen(self.services, self.playback)
        self.screens = ScreenStack(self.show)

    def does(self, *gestures, seconds=0.0, **controls):
        """Returns the clock of the night that is then shown."""
        self.screens.update(seconds, Controls(gestures=gestures, **controls), SCREEN)
        while self.show.seek_target is not None:
            self.show.update(
                0.0, Controls(pointer_down=controls.get("pointer_down", False)), SCREEN
            )
        return self.show.player.session.game.steps

    def waits(self, seconds):
        return [self.does(seconds=0.1) for _ in range(round(seconds * 10))][-1]


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    path = tmp_path_factory.mktemp("recordings") / "night.recording"
    record(path, END, bot="idle")
    return path


@pytest.fixture(autouse=True)
def needs_no_art(monkeypatch):
    monkeypatch.setattr(ReplayScreen, "loading", False)


@pytest.fixture
def viewer(recording):
    return Viewer(recording)


def test_it_plays_pauses_and_changes_speed(viewer):
    assert viewer.waits(0.5) == 30
    viewer.does(Gesture.CONFIRM)
    assert viewer.waits(0.5) == 30
    viewer.does(Gesture.CONFIRM, Gesture.UP, Gesture.UP, Gesture.UP)
    assert viewer.waits(0.5) == 30 + 8 * 30
    assert viewer.services.sound.update.call_count == 5, "it is heard only at its own speed"
    viewer.does(Gesture.PAUSE, Gesture.BACK)
    assert viewer.screens.finished


def test_keys_and_a_pad_skip_by_seconds_and_by_waves(viewer):
    (wave,) = viewer.playback.recording.wave_steps
    assert viewer.does(key="right-shoulder") == wave
    assert viewer.does(Gesture.LEFT) == wave - 600
    assert viewer.does(Gesture.LEFT) == 0
    assert viewer.does(key="page-down") == wave
    assert viewer.does(key="page-up") == 0


def test_the_pointer_drags_along_the_timeline_and_works_the_buttons(viewer):
    line = LAYOUT.timeline
    quarter, beyond = (line.left + line.width / 4, line.top + 2), (line.left - 50, 0)
    assert viewer.does(Gesture.CLICK, pointer=quarter, pointer_down=True) == END / 4
    assert viewer.does(Gesture.POINTER_MOVED, pointer=beyond, pointer_down=True, seconds=0.1) == 0
    assert viewer.does(Gesture.POINTER_MOVED, pointer=quarter) == 0
    for button in (LAYOUT.pause, LAYOUT.slower):
        viewer.does(Gesture.CLICK, pointer=(button.centre_x, button.top + 2))
    assert (viewer.show.bar.paused, viewer.show.bar.speed) == (True, 0.5)


def test_it_stops_at_the_end_and_plays_again_from_the_start(viewer):
    assert viewer.does(key="page-down") < viewer.does(key="page-down") == END
    assert viewer.show.bar.paused
    assert viewer.does(Gesture.CONFIRM) == 0
    assert viewer.waits(0.1) == 6
    assert len(viewer.show.draw(SCREEN).hud) > len(viewer.show.player.draw(SCREEN).hud)


def test_a_recording_that_parts_says_so_once_and_goes_on_from_its_next_snapshot(
    recording, tmp_path
):
    parts = blocks_of(recording, RECORDING)
    parts[0]["tuning"]["boot"]["ring_s"] = 100
    viewer = Viewer(forge(tmp_path / "other.recording", RECORDING, parts))
    viewer.does(Gesture.UP, Gesture.UP, Gesture.UP)
    assert viewer.waits(2.2) == END
    assert viewer.show.player.session.game.waves == 1
    assert ["at step 300" in words for words in viewer.told] == [True]


def test_the_map_opens_while_it_is_paused_and_stays_open_over_a_seek(viewer):
    def shown():
        player = viewer.show.player
        return player.hud.map.visibility(player.frame_context().seconds)

    viewer.waits(0.5)
    viewer.does(Gesture.CONFIRM)
    viewer.does(Gesture.MAP)
    assert shown() == pytest.approx(1)
    viewer.does(Gesture.RIGHT)
    assert shown() == 1
    viewer.does(Gesture.CLICK, pointer=(LAYOUT.map.centre_x, LAYOUT.map.top + 2))
    assert shown() == pytest.approx(0)
