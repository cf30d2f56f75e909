import re

import pytest

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.attacks import attacks


@pytest.fixture
def tuning_file(tmp_path):
    return tmp_path / "my tuning.toml"


def test_rush_overrides_only_the_pace():
    classic, rush = load_tuning(), load_tuning("rush")
    assert (classic.boot.ring_s, classic.waves.interval_s) == (300, 300)
    assert (rush.boot.ring_s, rush.waves.interval_s, rush.waves.loss_penalty_s) == (60, 60, 12)
    assert rush.witch == classic.witch


def test_a_file_overrides_the_pace_and_a_setting_the_file(tuning_file):
    tuning_file.write_bytes(b"\xef\xbb\xbf[waves]\r\ninterval_s = 90\r\nloss_penalty_s = 30\r\n")
    waves = load_tuning("rush", tuning_file, ["waves.loss_penalty_s=45"]).waves
    assert (waves.interval_s, waves.loss_penalty_s, waves.gatecrasher_delay_s) == (90, 45, 5)


def test_a_fault_in_a_file_names_the_file_even_if_a_setting_would_hide_it(tuning_file):
    tuning_file.write_text("[waves]\ninterval_s = -1\n")
    with pytest.raises(UserError, match=r"my tuning.toml: waves.interval_s must be a number from"):
        load_tuning("classic", tuning_file, ["waves.interval_s=60"])


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ("waves.los_penalty_s=45", "Did you mean loss_penalty_s?"),
        ("wave.interval_s=45", "Did you mean waves?"),
        ("waves.interval_s=0", "from 0.05 to 3600"),
        ("waves.interval_s=nan", "from 0.05 to 3600"),
        ("hits.count=2.5", "a whole number"),
        ("waves.interval_s=soon", "as in waves.loss_penalty_s=45"),
        ("waves.interval_s", "as in waves.loss_penalty_s=45"),
        ("waves=3", "table"),
        ("afterparty=3", "table"),
        ("afterparty.slows_time=true", "afterparty.slows_time is no longer a knob. Leave it out."),
    ],
)
def test_a_bad_setting_is_named_with_its_advice(setting, advice):
    with pytest.raises(UserError, match=f"^--set {re.escape(setting)}: .*{re.escape(advice)}"):
        load_tuning(settings=[setting])


def test_a_file_that_names_a_removed_knob_is_told_to_delete_the_line(tuning_file):
    tuning_file.write_text("[afterparty]\nslows_time = true\n")
    with pytest.raises(UserError, match=r"tuning.toml: afterparty.slows_time .* Delete its line"):
        load_tuning("classic", tuning_file)
    tuning_file.write_text("[afterparty]\n")
    assert load_tuning("classic", tuning_file) == load_tuning()


def test_an_unknown_pace_is_refused():
    with pytest.raises(UserError, match="Did you mean rush"):
        load_tuning("rash")


def test_every_species_names_an_attack_that_exists():
    assert {area.species.attack for area in area_types().values()} <= attacks().keys()
