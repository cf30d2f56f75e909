from unittest.mock import create_autospec

import pytest
from support.rules_scene import tuned
from support.sample_nights import BRIEF, blocks_of, forge, record, recorder_for

from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button
from coven_rush.screens.replay_screen import ReplayScreen
from coven_rush.screens.screen import ScreenStack, Services
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.session import Session
from coven_rush.storage.nights.container_format import RECORDING
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.bot_resuming import bots_for
from coven_rush.ui.map.notes import NotesTab
from coven_rush.ui.night_queries import AFTER_DAWN_S
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.replay_bar import replay_bar_layout
from coven_rush.ui.results.night_end import NightEnd

VIEWPORT = Viewport.fit(1280, 720)
LAYOUT = replay_bar_layout(VIEWPORT.canvas_size)
END = 900


class ReplayDriver:
    def __init__(self, path):
        self.warnings = []
        self.playback = Playback(open_recording(path))
        self.sound = create_autospec(AudioClient, instance=True)
        self.sound.update.return_value = None
        services = Services(
            SpriteRegistry(),
            Preferences(),
            ProfileStore(),
            self.sound,
            rumble=lambda events: None,
            warn=self.warnings.append,
            export=lambda description, write: write(),
        )
        self.screen = ReplayScreen(services, self.playback)
        self.screens = ScreenStack(self.screen)

    def update(self, *gestures, seconds=0.0, **controls):
        """Finishes any seek, and returns the step of the night that is then shown."""
        self.screens.update(seconds, Controls(gestures=gestures, **controls), VIEWPORT)
        while self.screen.seek_target is not None:
            self.screen.update(
                0.0, Controls(pointer_down=controls.get("pointer_down", False)), VIEWPORT
            )
        return self.screen.player.session.game.steps

    def wait(self, seconds):
        return [self.update(seconds=0.1) for _ in range(round(seconds * 10))][-1]


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    path = tmp_path_factory.mktemp("recordings") / "night.recording"
    record(path, END, bot="idle")
    return path


@pytest.fixture(autouse=True)
def needs_no_art(monkeypatch):
    monkeypatch.setattr(ReplayScreen, "loading", False)


@pytest.fixture
def driver(recording):
    return ReplayDriver(recording)


def test_it_plays_pauses_and_changes_speed(driver):
    assert driver.wait(0.5) == 30
    driver.update(Gesture.CONFIRM)
    assert driver.wait(0.5) == 30
    driver.update(Gesture.CONFIRM, Gesture.UP, Gesture.UP, Gesture.UP)
    assert driver.wait(0.5) == 30 + 8 * 30
    assert driver.sound.update.call_count == 5, "it is heard only at its own speed"
    driver.update(Gesture.PAUSE, Gesture.BACK)
    assert driver.screens.finished


def test_keys_and_a_pad_skip_by_seconds_and_by_waves(driver):
    (wave,) = driver.playback.recording.wave_steps
    assert driver.update(key="right-shoulder") == wave
    assert driver.update(Gesture.LEFT) == wave - 600
    assert driver.update(Gesture.LEFT) == 0
    assert driver.update(key="page-down") == wave
    assert driver.update(key="page-up") == 0


def test_the_pointer_drags_along_the_timeline_and_works_the_buttons(driver):
    line = LAYOUT.timeline
    quarter, beyond = (line.left + line.width / 4, line.top + 2), (line.left - 50, 0)
    assert driver.update(Gesture.CLICK, pointer=quarter, pointer_down=True) == END / 4
    assert driver.update(Gesture.POINTER_MOVED, pointer=beyond, pointer_down=True, seconds=0.1) == 0
    assert driver.update(Gesture.POINTER_MOVED, pointer=quarter) == 0
    for button in (LAYOUT.pause, LAYOUT.slower):
        driver.update(Gesture.CLICK, pointer=(button.centre_x, button.top + 2))
    assert (driver.screen.bar.paused, driver.screen.bar.speed) == (True, 0.5)


def test_it_stops_at_the_end_and_plays_again_from_the_start(driver):
    assert driver.update(key="page-down") < driver.update(key="page-down") == END
    assert driver.screen.bar.paused
    assert driver.update(Gesture.CONFIRM) == 0
    assert driver.wait(0.1) == 6
    assert len(driver.screen.draw(VIEWPORT).hud) > len(driver.screen.player.draw(VIEWPORT).hud)


def test_a_recording_that_desyncs_says_so_once_and_goes_on_from_its_next_keyframe(
    recording, tmp_path
):
    blocks = blocks_of(recording, RECORDING)
    blocks[0]["tuning"]["boot"]["ring_s"] = 100
    driver = ReplayDriver(forge(tmp_path / "other.recording", RECORDING, blocks))
    driver.update(Gesture.UP, Gesture.UP, Gesture.UP)
    assert driver.wait(2.2) == END
    assert driver.screen.player.session.game.waves == 1
    assert ["at step 300" in warning for warning in driver.warnings] == [True]


def test_the_map_opens_while_it_is_paused_and_stays_open_over_a_seek(driver):
    driver.wait(0.5)
    driver.update(Gesture.CONFIRM)
    driver.update(Gesture.MAP)
    driver.wait(5)
    framed = driver.screen.player.hud.map.open_map.projection
    driver.update(Gesture.ZOOM_IN)
    driver.wait(5)
    driver.update(Gesture.RIGHT)
    shown = driver.screen.player.hud.map
    assert (shown.opacity, shown.open_map.projection.level > framed.level) == (1, True)
    driver.update(Gesture.CLICK, pointer=(LAYOUT.map.centre_x, LAYOUT.map.top + 2))
    driver.wait(0.5)
    assert not driver.screen.player.hud.map.is_visible


def test_the_map_does_not_stop_it(driver):
    driver.update(Gesture.MAP)
    before = driver.screen.playback.position
    driver.wait(0.5)
    assert driver.screen.player.hud.map.is_open
    assert driver.screen.playback.position == pytest.approx(before + 30, abs=1)


@pytest.fixture
def open_map(driver):
    driver.update(Gesture.MAP)
    driver.wait(3)
    return driver.screen.player.hud.map.open_map


@pytest.mark.usefixtures("open_map")
def test_esc_closes_the_map_and_only_a_second_esc_leaves(driver):
    driver.update(Gesture.PAUSE, Gesture.BACK)
    assert not driver.screen.player.hud.map.is_open
    assert (driver.screen.bar.paused, driver.screens.finished) == (False, False)
    driver.update(Gesture.PAUSE, Gesture.BACK)
    assert driver.screens.finished


def test_dragging_the_map_does_not_pause_it(driver, open_map):
    home_x = open_map.projection.home_x
    driver.update(Gesture.CLICK, pointer=(300, 150), pointer_down=True)
    driver.update(pointer=(310, 150), pointer_down=True)
    driver.wait(1)
    assert (open_map.projection.home_x, driver.screen.bar.paused) == (home_x + 10, False)


def test_a_pad_works_the_open_map_as_its_hints_say_and_does_not_seek(driver, open_map):
    level, position = open_map.projection.level, driver.screen.playback.position
    driver.update(Gesture.UP, Gesture.ZOOM_IN, key="dpad-up", on_pad=True)
    driver.update(pressed=Button.CYCLE, key="right-shoulder", on_pad=True)
    assert driver.update(Gesture.RIGHT, move=(1, 0), on_pad=True) == position
    driver.wait(3)
    assert (open_map.projection.level > level, open_map.notes.tab) == (True, NotesTab.DREAMS)
    assert driver.screen.bar.speed == 1


def test_a_seek_restarts_the_music_and_playing_on_does_not(driver):
    driver.wait(0.5)
    driver.sound.forget_night.assert_not_called()
    driver.update(Gesture.RIGHT)
    driver.sound.forget_night.assert_called_once_with()


def record_past_dawn(path, seconds):
    game = NightSpec(1, tuned("rush", *BRIEF, "dawn.last_wave=1")).new_game()
    with recorder_for(path, game) as recorder:
        session = Session(game, bots_for(game, "skilled"), recorder.step)
        while game.dawn_at < 0 or game.seconds_since(game.dawn_at) < seconds:
            session.step()
    return game


@pytest.mark.parametrize("recorded_s", [1, AFTER_DAWN_S + 3])
def test_playing_through_a_dawn_or_to_the_end_opens_the_same_results_once(tmp_path, recorded_s):
    game = record_past_dawn(tmp_path / "dawn.recording", recorded_s)
    driver = ReplayDriver(tmp_path / "dawn.recording")
    shown = driver.wait(game.seconds + 1)
    assert shown == pytest.approx(game.dawn_at + 60 * min(recorded_s, AFTER_DAWN_S), abs=6)
    assert driver.screen.results.page.summary.end == NightEnd.of(game)
    driver.update(Gesture.BACK)
    assert (driver.wait(4), driver.screen.results) == (game.steps, None)
    assert not driver.screens.finished


def test_seeking_past_a_dawn_does_not_open_the_results(tmp_path):
    game = record_past_dawn(tmp_path / "dawn.recording", AFTER_DAWN_S + 3)
    driver = ReplayDriver(tmp_path / "dawn.recording")
    driver.update(Gesture.CLICK, pointer=(LAYOUT.timeline.right - 4, LAYOUT.timeline.top + 2))
    assert (driver.wait(4), driver.screen.results) == (game.steps, None)
