import os
from contextlib import closing
from threading import Event

import pytest
from support.desktop import PATIENCE_S, wait_until

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.ui.player_settings import Settings
from coven_rush.storage.settings_file import SettingsFile
from coven_rush.storage.settings_saver import SettingsSaver


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path / "settings.toml"


def with_music(volume):
    return with_value(Settings(), "volume.music", volume)


def test_a_change_reaches_the_disk_with_no_further_frame():
    with closing(SettingsSaver(SettingsFile(), pytest.fail)) as saver:
        saver.update(with_music(0.25))
        wait_until(lambda: SettingsFile().settings == with_music(0.25), "the change to be saved")


def test_no_frame_waits_for_a_slow_disk_and_closing_writes_the_last_change(path, monkeypatch):
    writing, disk_ready, writes = Event(), Event(), []

    def slow_fsync(descriptor):
        writes.append(descriptor)
        writing.set()
        assert disk_ready.wait(PATIENCE_S)

    monkeypatch.setattr(os, "fsync", slow_fsync)
    with closing(SettingsSaver(SettingsFile(), pytest.fail)) as saver:
        saver.update(with_music(0.1))
        assert writing.wait(PATIENCE_S)
        for volume in (0.2, 0.3, 0.4):
            saver.update(with_music(volume))
        assert not path.exists()
        disk_ready.set()
    assert (SettingsFile().settings, len(writes)) == (with_music(0.4), 2)


def test_each_failed_change_is_reported_once_and_is_tried_again_on_closing(path):
    warnings = []

    def warnings_after_frame(settings):
        saver.update(settings)
        return len(warnings)

    with closing(SettingsSaver(SettingsFile(), warnings.append)) as saver:
        path.mkdir()
        wait_until(lambda: warnings_after_frame(with_music(0.1)) == 1, "a warning")
        wait_until(lambda: warnings_after_frame(with_music(0.2)) == 2, "a second warning")
        path.rmdir()
    assert ["settings could not be saved" in warning for warning in warnings] == [True, True]
    assert SettingsFile().settings == with_music(0.2)


def test_a_change_that_fails_on_quitting_is_reported(path):
    warnings = []
    with closing(SettingsSaver(SettingsFile(), warnings.append)) as saver:
        path.mkdir()
        saver.update(with_music(0.1))
    (warning,) = warnings
    assert "a folder" in warning
