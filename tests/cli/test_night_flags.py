import json
import subprocess
import sys
from datetime import date

import pytest

from coven_rush.cli.night_flags import NightFlags, with_code_joined, with_daily_date
from coven_rush.cli.options import Pace
from coven_rush.content.tour.daily import daily_night, today
from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.tour.night_codes import night_code
from coven_rush.content.user_error import UserError


def run(*arguments):
    command = [sys.executable, "-m", "coven_rush", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_seed_alone_is_a_classic_night():
    assert NightFlags(seed=5).choice() == NightChoice(5, "classic")


def test_daily_takes_a_date_or_none():
    assert NightFlags(daily="2027-10-31").choice() == daily_night(date(2027, 10, 31))
    assert NightFlags(daily="today").choice() == daily_night(today())
    assert with_daily_date(["--daily", "--json"]) == ["--daily=today", "--json"]
    assert with_daily_date(["map", "--daily"]) == ["map", "--daily=today"]
    assert with_daily_date(["--daily", "2027-10-31"]) == ["--daily", "2027-10-31"]


@pytest.mark.parametrize(
    ("typed", "joined"),
    [
        ("--code 3R6P - BBA --json", ["--code", "3R6P - BBA", "--json"]),
        ("shot --code 3R6P-BBA home", ["shot", "--code", "3R6P-BBA", "home"]),
        ("map --code", ["map", "--code"]),
    ],
)
def test_a_codes_groups_need_no_quotes(typed, joined):
    assert with_code_joined(typed.split()) == joined


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--favour", "bassline"], "Hazel Holm does not offer bassline"),
        (["--fights"], "--fights tries every species and favour"),
    ],
)
def test_balance_refuses_what_an_island_cannot_try(flags, message):
    done = run("balance", "--island", "hazel-holm", *flags)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (NightFlags(island="hazel-home"), "Did you mean hazel-holm"),
        (NightFlags(island="the-fens", encore=9), "no encore 9"),
        (NightFlags(encore=1), "--encore needs an island"),
        (NightFlags(island="the-fens", pace=Pace.RUSH), "--pace and --island each choose"),
        (NightFlags(daily="today", seed=1), "--daily decides the whole night. Leave out --seed"),
        (NightFlags(code="3R6P-BBA", encore=1), "--code decides the whole night. Leave out --enc"),
        (NightFlags(daily="31/10/2027"), "not a date"),
    ],
)
def test_a_mistake_is_named(flags, message):
    with pytest.raises(UserError, match=message):
        flags.choice()


def test_a_code_plays_the_same_night_as_its_flags():
    code = night_code(NightFlags(seed=7, island="amberwood", encore=2).choice())
    brief = ("sim", "--minutes", "0.1", "--json")
    by_flags = run(*brief, "--seed", "7", "--island", "amberwood", "--encore", "2")
    by_code = run(*brief, "--code", *code.lower().split("-"))
    assert json.loads(by_flags.stdout)["leashed"] == 2
    assert by_code.stdout == by_flags.stdout


def test_a_mistyped_code_gets_one_line_and_status_2():
    done = run("map", "--code", "3R6P-BBB")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "mistyped" in done.stderr
