"""`coven-rush music`, as installed."""

import subprocess
import wave

import numpy as np
import pytest
from support.desktop import game_command

from coven_rush.audio.music_scripts import script_for
from coven_rush.audio.music_state import Ending
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError


def music(folder, arguments):
    command = [*game_command(), "music", *arguments.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_it_writes_sixteen_bit_stereo_from_the_step_off(tmp_path):
    done = music(tmp_path, "--out a.wav --seed 123 --seconds 3.25 --set boot.first_speaker_s=1")
    assert (done.returncode, done.stderr) == (0, "")
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.getparams()[:4] == (2, 2, 44_100, 143_325)
        sound = np.frombuffer(file.readframes(143_325), np.int16).reshape(-1, 2)
    assert not sound[:88_200].any()
    assert sound[88_200:].max() > 1000


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--out a.mp3", ".wav"),
        ("--out absent/a.wav", "absent/a.wav"),
        ("--out a.wav --seconds nan", "--seconds"),
    ],
)
def test_a_user_error_gets_one_line_and_no_file(tmp_path, arguments, named):
    done = music(tmp_path, arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert named in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("scene", "hint"), [("nihgt", "mean night"), ("wave:31", "to wave:30")])
def test_a_wrong_scene_is_told_the_right_ones(scene, hint):
    with pytest.raises(UserError, match=hint):
        script_for(scene, load_tuning())


def test_the_scenes_keep_the_nights_own_times():
    rush = load_tuning("rush")
    night, afterparty = script_for("night", rush), script_for("afterparty", rush)
    assert [night.state_at(seconds).speakers for seconds in (2.9, 3, 62.9, 63)] == [0, 1, 11, 12]
    assert [night.state_at(seconds).wave for seconds in (122.9, 123, 1863)] == [0, 1, 30]
    assert night.state_at(night.seconds).ending is Ending.DAWN
    assert [afterparty.state_at(seconds).ending for seconds in (0, 20)] == ["running", "party_over"]
