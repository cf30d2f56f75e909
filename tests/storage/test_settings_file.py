import os
import sys
import tomllib
from unittest.mock import Mock

import msgspec
import pytest
import tomlkit
from support.sample_nights import SAMPLES

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.loading import merge_tables
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.player_settings import VERSION, DisplaySettings, Settings
from coven_rush.storage import settings_file
from coven_rush.storage.exports import save_tuning
from coven_rush.storage.locks import InUseError, PathLock
from coven_rush.storage.settings_file import SettingsFile


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path / "settings.toml"


def test_what_is_saved_is_read_back():
    settings = with_value(with_value(Settings(), "keys.use", ("r",)), "look.hat.shape", "crown")
    SettingsFile().save(settings)
    assert SettingsFile().settings == settings


def test_a_file_from_notepad_with_whole_numbers_is_read(path):
    path.write_bytes("\ufeff[volume]\r\nmusic = 0\r\n".encode())
    assert SettingsFile().settings == with_value(Settings(), "volume.music", 0.0)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[volume]\nmusik = 1", "Did you mean music?"),
        ("[volume]\nmusic = 7", "volume.music must be a number from 0 to 1"),
        ('[keys]\nuse = ["spce"]', "Did you mean space"),
        ("[volume", "not valid TOML"),
    ],
)
def test_a_broken_file_is_set_aside_and_its_fault_is_named(path, text, named):
    path.write_text(text)
    file = SettingsFile()
    assert file.settings == Settings()
    assert named in file.load_error
    file.save(with_value(Settings(), "pace", "rush"))
    (aside,) = path.parent.glob("settings-broken-*.toml")
    assert aside.read_text() == text


def test_a_file_from_a_newer_game_is_left_alone(path):
    path.write_text("version = 99\nbrooms = 2")
    file = SettingsFile()
    file.save(with_value(Settings(), "pace", "rush"))
    assert "newer" in file.load_error
    assert path.read_text() == "version = 99\nbrooms = 2"


def test_todays_sample_has_every_action_so_a_new_one_needs_a_new_version():
    stored = tomllib.loads((SAMPLES / f"settings-{VERSION}.toml").read_text())
    assert stored["keys"].keys() == msgspec.to_builtins(Settings())["keys"].keys()


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_each_version_opens_whole_and_is_rewritten_as_todays(path, version):
    path.write_bytes((SAMPLES / f"settings-{version}.toml").read_bytes())
    stored, file = tomllib.loads(path.read_text()), SettingsFile()
    expected = merge_tables(msgspec.to_builtins(Settings()), stored) | {"version": VERSION}
    if version == 1:
        # That sample uses both of the drop's defaults.
        expected["keys"]["drop"], expected["pad"]["drop"] = ["t"], ["east"]
    assert (file.settings, file.load_error) == (msgspec.convert(expected, Settings), "")
    file.save(with_value(file.settings, "pad_feel.rumble", 0.25))
    assert tomllib.loads(path.read_text())["version"] == VERSION
    assert SettingsFile().settings == file.settings


def test_a_new_action_leaves_her_bindings_alone_and_gets_the_nearest_free_ones(path):
    path.write_text(
        'version = 2\n[keys]\nuse = ["r"]\nhurry = ["t"]\n[pad]\nblink = ["left-shoulder"]'
    )
    settings = SettingsFile().settings
    assert (settings.keys.use, settings.keys.hurry, settings.keys.drop) == (("r",), ("t",), ("g",))
    assert (settings.pad.blink, settings.pad.drop) == (("left-shoulder",), ("east",))


def test_no_two_actions_that_a_file_leaves_out_get_the_same_spare_key(path):
    path.write_text('[keys]\nuse = ["r", "q", "m"]')
    keys = SettingsFile().settings.keys
    assert (keys.drop, keys.cycle, keys.map) == (("t",), ("g",), ("tab",))


def test_a_spare_key_stays_when_the_default_comes_free(path):
    path.write_text('version = 2\n[keys]\nuse = ["r"]')
    file = SettingsFile()
    file.save(with_value(file.settings, "keys.use", ("e",)))
    assert SettingsFile().settings.keys.drop == ("t",)


@pytest.mark.parametrize(
    "text",
    [
        "# Mine\n[volume]\n# Quieter\nmusic = 0.5  # for the baby\n\n[look.hat] # Tall\nbrim = 1.1",
        "\ufeff# Mine\r\nvolume.music = 0.5  # for the baby\r\nlook.hat.brim = 1.1 # Tall\r\n",
        "# Mine\nvolume = { music = 0.5 }  # for the baby\nlook = { hat = { brim = 1.1 } } # Tall",
        "# Mine\n[look.hat] # Tall\nbrim = 1.1\n[volume] # for the baby\n[look.hair]\nlength = 1",
        "# Mine, # Tall, # for the baby",
    ],
)
def test_comments_outlast_changes_made_in_the_game(path, text):
    path.write_bytes(text.encode())
    file = SettingsFile()
    for key, value in {
        "volume.music": 0.25,
        "volume.master": 0.5,
        "pace": "rush",
        "taught": ("fly",),
        "look.hat.shape": "crown",
        "look.cloak.style": "starry",
        "keys.use": ("u", "t"),
    }.items():
        file.save(with_value(file.settings, key, value))
        assert SettingsFile().settings == file.settings
    assert all(comment in path.read_text() for comment in ("# Mine", "# for the baby", "# Tall"))


def test_two_copies_of_the_game_and_an_editor_each_keep_their_change(path):
    first, second = SettingsFile(), SettingsFile()
    first.save(with_value(first.settings, "pace", "rush"))
    path.write_text(path.read_text().replace("captions = false", "captions = true"))
    second.save(with_value(second.settings, "volume.music", 0.5))
    first.save(with_value(first.settings, "volume.effects", 0.25))
    kept = SettingsFile().settings
    assert (kept.pace, kept.display.captions) == ("rush", True)
    assert (kept.volume.music, kept.volume.effects) == (0.5, 0.25)


@pytest.mark.parametrize("exists", [False, True])
def test_the_file_is_parsed_again_only_if_someone_else_has_changed_it(path, monkeypatch, exists):
    if exists:
        SettingsFile().save(with_value(Settings(), "volume.master", 0.5))
    file = SettingsFile()
    file.prepare()
    assert path.exists() == exists
    monkeypatch.setattr(tomlkit, "parse", parse := Mock(wraps=tomlkit.parse))
    file.save(with_value(file.settings, "pace", "rush"))
    file.save(with_value(file.settings, "volume.music", 0.5))
    parse.assert_not_called()
    # An edit that leaves the size as it was.
    path.write_bytes(path.read_bytes().replace(b"music = 0.5", b"music = 0.2"))
    file.save(with_value(file.settings, "taught", ("fly",)))
    assert SettingsFile().settings == with_value(file.settings, "volume.music", 0.2)


def test_a_file_deleted_in_mid_game_is_written_again_whole(path):
    file = SettingsFile()
    file.save(with_value(file.settings, "pace", "rush"))
    path.unlink()
    file.save(with_value(file.settings, "volume.music", 0.5))
    assert SettingsFile().settings == file.settings


def test_a_change_that_failed_and_was_undone_is_not_written_with_the_next(monkeypatch):
    file = SettingsFile()
    file.prepare()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError("the disk is full")))
        with pytest.raises(OSError, match="full"):
            file.save(with_value(Settings(), "pace", "rush"))
    file.save(with_value(Settings(), "volume.music", 0.5))
    assert SettingsFile().settings == with_value(Settings(), "volume.music", 0.5)


def test_a_change_is_not_written_while_another_copy_is_writing_its_own(path, monkeypatch):
    monkeypatch.setattr(settings_file, "LOCK_WAIT_S", 0)
    file = SettingsFile()
    with PathLock(path), pytest.raises(InUseError):
        file.save(with_value(file.settings, "pace", "rush"))
    assert not path.exists()
    file.close()
    assert SettingsFile().settings.pace == "rush"


def test_a_file_broken_in_mid_game_is_not_written_over_and_no_change_is_lost(path):
    file = SettingsFile()
    path.write_text("[volume]\nmusik = 1")
    with pytest.raises(OSError, match="Did you mean music"):
        file.save(with_value(file.settings, "pace", "rush"))
    assert path.read_text() == "[volume]\nmusik = 1"
    path.write_text("[volume]\nmusic = 1")
    file.save(with_value(file.settings, "volume.master", 0.5))
    assert SettingsFile().settings == file.settings


def test_a_change_that_failed_is_not_tried_in_each_frame_but_is_on_closing(path):
    file, settings = SettingsFile(), with_value(Settings(), "pace", "rush")
    path.mkdir()
    with pytest.raises(OSError, match="a folder"):
        file.save(settings)
    file.save(settings)
    path.rmdir()
    file.close()
    assert SettingsFile().settings == settings


@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes links only with a privilege")
def test_a_settings_file_that_is_a_link_stays_one(path):
    (elsewhere := path.with_name("dotfiles.toml")).touch()
    path.symlink_to(elsewhere)
    SettingsFile().save(with_value(Settings(), "pace", "rush"))
    assert (path.is_symlink(), "rush" in elsewhere.read_text()) == (True, True)


def test_the_panels_tuning_file_gives_the_same_tuning_with_no_pace():
    tuning = with_value(load_tuning("rush"), "growth.creatures_per_wave", 1.25)
    file = save_tuning(tuning, 123, DisplaySettings(style="ref", pixel=4))
    assert load_tuning(file=file) == tuning
    assert "--seed 123 --pace classic --style ref --px 4 --tuning FILE" in file.read_text()
