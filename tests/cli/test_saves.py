import json
import os
import subprocess
from datetime import datetime

from support.desktop import game_command
from support.player_home import UNDAMAGED_SAVE, PlayerHome

from coven_rush.storage.nights.save_format import read_summary


def saves(*flags):
    command = [*game_command(), "saves", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def test_with_no_saves_it_says_so_and_makes_nothing(tmp_path, monkeypatch):
    PlayerHome(tmp_path, monkeypatch)
    assert json.loads(saves("--json").stdout) == {"saves": []}
    assert "no saved night" in saves().stdout
    assert list(tmp_path.iterdir()) == []


def test_it_lists_each_night_newest_first_and_leaves_a_damaged_one_alone(tmp_path, monkeypatch):
    home = PlayerHome(tmp_path, monkeypatch)
    home.holds(UNDAMAGED_SAVE)
    saved_at = datetime(2025, 10, 31, 23, 50).astimezone()
    os.utime(home.latest, (saved_at.timestamp(),) * 2)
    home.play(90, seed=2)
    damaged = home.latest.with_name("damaged.save")
    damaged.write_bytes(UNDAMAGED_SAVE[:-9])

    listed, summary = saves("--json"), read_summary(home.latest)
    new, old = json.loads(listed.stdout)["saves"]
    assert (new["seed"], new["waves"], new["seconds"]) == (2, 0, 1.5)
    assert old == {
        "file": str(home.latest),
        "seed": summary.seed,
        "waves": summary.waves,
        "seconds": round(summary.steps / 60, 2),
        "saved_at": saved_at.isoformat(),
        "party_over": False,
    }
    assert (f"{damaged}: this save is damaged" in listed.stderr, damaged.exists()) == (True, True)
    assert saves().stdout.splitlines()[-1].endswith("31 Oct 2025, 23:50  autosave.save")
