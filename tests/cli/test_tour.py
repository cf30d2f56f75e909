import json
import sys

import pytest
from support.profiles import SAMPLE_PROFILE
from support.sample_nights import from_a_newer_game
from support.tour_nights import tour_game

from coven_rush.cli import dispatch
from coven_rush.content.tour.islands import tour_islands
from coven_rush.storage.nights.container_format import PROFILE


@pytest.fixture
def tour(monkeypatch, capsys, tmp_path):
    """Runs the command, and checks that it changed no file."""
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))

    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["coven-rush", "tour", *flags])
        before = files()
        with pytest.raises(SystemExit) as exit_info:
            dispatch.run(None)
        assert files() == before
        return exit_info.value.code or 0, *capsys.readouterr()

    return run


def test_a_new_player_has_only_the_first_island_open(tour):
    status, stdout, stderr = tour("--json")
    [islands] = json.loads(stdout).values()
    game = tour_game("hazel-holm")
    assert (status, stderr) == (0, "")
    assert islands[0] == {
        "name": "hazel-holm",
        "waves": game.tuning.dawn.last_wave,
        "areas": game.tuning.island.areas,
        "open": True,
        "stars": 0,
        "best_score": 0,
    }
    assert [(each["name"], each["open"]) for each in islands[1:]] == [
        (name, False) for name in list(tour_islands())[1:]
    ]


def test_a_damaged_profile_gives_way_to_its_previous_copy_with_a_warning(tour, tmp_path):
    (tmp_path / "tour.profile").write_bytes(SAMPLE_PROFILE.read_bytes()[:-1])
    (tmp_path / "tour-previous.profile").write_bytes(SAMPLE_PROFILE.read_bytes())
    status, stdout, stderr = tour("--json")
    first, second, third, *_ = json.loads(stdout)["islands"]
    assert (first["stars"], first["best_score"], second["open"]) == (2, 6850, True)
    assert (status, third["open"]) == (0, False)
    assert "tour.profile: this profile is damaged" in stderr
    assert tour()[1].splitlines()[1].split()[3:] == ["yes", "2", "6,850", "0"]


def test_a_newer_profile_is_refused_by_name(tour, tmp_path):
    (tmp_path / "tour.profile").write_bytes(from_a_newer_game(SAMPLE_PROFILE.read_bytes(), PROFILE))
    status, stdout, stderr = tour("--json")
    assert (status, stdout) == (2, "")
    assert "tour.profile: this profile is from a newer Coven Rush" in stderr
