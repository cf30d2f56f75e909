import pytest

from coven_rush.content.paths import changed
from coven_rush.content.settings import Display, Settings
from coven_rush.content.tuning import load_tuning
from coven_rush.storage.keepsakes import keep_tuning
from coven_rush.storage.settings_file import SettingsFile


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path / "settings.toml"


def test_what_is_kept_is_read_back():
    settings = changed(changed(Settings(), "keys.use", ("r",)), "look.hat.shape", "crown")
    SettingsFile().keep(settings)
    assert SettingsFile().settings == settings


def test_a_file_from_notepad_with_whole_numbers_is_read(path):
    path.write_bytes("\ufeff[volume]\r\nmusic = 0\r\n".encode())
    assert SettingsFile().settings == changed(Settings(), "volume.music", 0.0)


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
    assert named in file.complaint
    file.keep(changed(Settings(), "pace", "rush"))
    (aside,) = path.parent.glob("settings-broken-*.toml")
    assert aside.read_text() == text


def test_a_file_from_a_newer_game_is_left_alone(path):
    path.write_text("version = 99\nbrooms = 2")
    file = SettingsFile()
    file.keep(changed(Settings(), "pace", "rush"))
    assert "newer" in file.complaint
    assert path.read_text() == "version = 99\nbrooms = 2"


def test_the_panels_tuning_file_gives_the_same_tuning_with_no_pace():
    tuning = changed(load_tuning("rush"), "growth.creatures_per_wave", 1.25)
    file = keep_tuning(tuning, 123, Display(style="ref", pixel=4))
    assert load_tuning(file=file) == tuning
    assert "--seed 123 --pace classic --style ref --px 4 --tuning FILE" in file.read_text()
