"""The art commands, with their workers' jobs done in this process."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from coven_rush.cli import dispatch
from coven_rush.content.art.genomes import genomes
from coven_rush.gfx import sheet_keys
from coven_rush.tools.art import art_check, batch_baker, creature_contact_sheets, export
from coven_rush.tools.art.art_check import ArtFailure, ArtReport
from coven_rush.tools.art.night_budget import ArtTotal


@pytest.fixture
def art(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    monkeypatch.setattr(batch_baker, "spawn_workers", lambda count: ThreadPoolExecutor(1))

    def art(arguments):
        monkeypatch.setattr(sys, "argv", ["coven-rush", "art", *arguments.split()])
        with pytest.raises(SystemExit) as exit_info:
            dispatch.run(None)
        return exit_info.value.code or 0, "".join(capsys.readouterr())

    return art


@pytest.mark.parametrize("command", ["", "sheet", "export", "compare", "check", "lab"])
def test_every_command_has_help_with_an_example(art, command):
    assert f"Example: coven-rush art {command}" in " ".join(art(f"{command} --help")[1].split())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("sheet foxx --out a.png", "Did you mean fox?"),
        ("sheet zzzz --out a.png", "such as fox"),
        ("sheet fox --out a.txt", ".png"),
        ("sheet trees --blind --out a.png", "creatures"),
        ("sheet moss --out absent/a.png", "absent/a.png"),
        ("sheet moss --out a.png --style plain", "ref"),
        ("compare absent", "art export --all"),
        ("lab otterr", "Did you mean otter?"),
    ],
)
def test_a_user_error_gets_one_line(art, arguments, named):
    status, output = art(arguments)
    assert (status, output.count("\n")) == (2, 1)
    assert named in output


def test_a_sheet_differs_by_style(art, tmp_path):
    for style in ("bold", "ref"):
        assert art(f"sheet cairn --style {style} --out {style}.png") == (0, "")
    assert (tmp_path / "bold.png").read_bytes() != (tmp_path / "ref.png").read_bytes()


def test_the_blind_sheet_prints_a_key_that_the_seed_decides(art, monkeypatch):
    species = ["bat", "hare", "mole", "toad"]
    monkeypatch.setattr(creature_contact_sheets, "names_in", lambda family: species)
    keys = [art(f"sheet creatures --blind --seed {seed} --out a.png")[1] for seed in (1, 1, 2)]
    assert keys[0] == keys[1] != keys[2]
    assert keys[0].split()[::2] == ["1", "2", "3", "4"]
    assert sorted(keys[0].split()[1::2]) == species


def test_an_export_compares_as_the_same_until_a_file_is_changed(art, monkeypatch, tmp_path):
    monkeypatch.setattr(export, "genomes", lambda: {"hare": genomes()["hare"]})
    monkeypatch.setattr(export, "HATS", ["crown"])
    monkeypatch.setattr(export, "BROOMS", ["mop"])
    monkeypatch.setattr(export, "tree_sheet_keys", lambda: [sheet_keys.plant("rowan", 10)])
    monkeypatch.setattr(export, "all_sheet_keys", lambda: [sheet_keys.floor("moss", 10)])
    assert art("export --all --out out")[0] == 0
    for name in ("creatures/hare/legend", "trees/rowan", "hats/crown", "brooms/mop"):
        assert (tmp_path / "out" / f"{name}.png").exists()
    assert art("compare out") == (0, "0 differing, 0 added, 0 missing, 10 the same.\n")
    Image.new("RGBA", (4, 4)).save(tmp_path / "out/all/floor/moss-10px/lush-0.png")
    status, output = art("compare out --json")
    assert (status, json.loads(output)["differing"]) == (1, 1)


def test_a_failed_check_names_each_failure_and_exits_1(art, monkeypatch):
    failures = [ArtFailure("growth", "fox", "the adult is too small")]
    report = ArtReport(10, 1.5, {"frostfell": ArtTotal(8, 1.2)}, failures)
    monkeypatch.setattr(art_check, "check_art", lambda baker: report)
    status, output = art("check")
    assert (status, output.splitlines()[0]) == (1, "growth: fox: the adult is too small.")
    failures.clear()
    status, output = art("check --json")
    assert (status, json.loads(output)["passed"]) == (0, True)
    assert json.loads(output)["nights"] == [{"night": "frostfell", "sprites": 8, "megabytes": 1.2}]
