"""No command destroys a file, and every file holds what its name says."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.desktop import game_command
from support.sample_nights import SAMPLES

from coven_rush.audio import offline_render
from coven_rush.cli import balance, dispatch
from coven_rush.cli.output import json_event_log
from coven_rush.cli.output.overwrite_guard import OutputGuard
from coven_rush.content.file_type_detection import GIF, JPEG, PDF, PNG, SVG
from coven_rush.content.packs import use_packs
from coven_rush.storage.locks import PathLock
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.storage.nights.save_format import open_save
from coven_rush.tools import offscreen, simulation
from coven_rush.tools.art import batch_baker, export
from coven_rush.tools.island_map import map_image

PACK = Path(__file__).parents[2] / "examples" / "cider-orchard"
SIM = "sim --seed 1 --bot idle --minutes 0.01 --set island.areas=32"
MAP = "map --seed 1 --set island.areas=32"
BALANCE = "balance --bot idle --seeds 1-1 --pace rush --set dawn.last_wave=1"
MUSIC = "music --seed 1 --seconds 0.1"
OLD_LOG = '{"t": 7.5, "event": "wave"}\n'

posix = pytest.mark.skipif(os.name != "posix", reason="Needs links, or /dev.")
linux = pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's devices and limits.")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command in this process, among files of every kind."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    monkeypatch.setattr(balance, "find_spec", lambda name: True)
    monkeypatch.setattr(map_image, "draw_island_map", lambda *_: Image.new("RGB", (9, 9)))
    shutil.copytree(PACK, "pack")
    for folder in ("home/saves", "frames", "sprites/hats"):
        Path(folder).mkdir(parents=True)
    for name in ("a.save", "save", "home/saves/mine.save"):
        shutil.copy(SAMPLES / "format-1.save", name)
    for name in ("copy.profile", "home/tour.profile"):
        shutil.copy(SAMPLES / "format-1.profile", name)
    shutil.copy(SAMPLES / "format-1.recording", "a.recording")
    for name in ("notes.txt", "text.png", "text.wav", "frames/0001.png", "sprites/hats/crown.png"):
        Path(name).write_text("Buy milk.\n")
    for name in ("a.png", "pack/preview.png"):
        Image.new("RGB", (2, 2)).save(name)
    Path("g.toml").write_text("[waves]\ninterval_s = 90\n")
    for name in ("empty", "empty.png", "empty.wav", "pack/empty.txt"):
        Path(name).touch()
    Path("a.jsonl").write_text(OLD_LOG)
    Path("a.wav").write_bytes(b"RIFF\0\0\0\0WAVE")

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["coven-rush", *arguments.split()])
        with pytest.raises(SystemExit) as exit_info:
            dispatch.run(None)
        return exit_info.value.code or 0, *capsys.readouterr()

    yield run
    use_packs([])


def folder_contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def assert_refused(run, arguments, cause):
    before = folder_contents()
    status, stdout, stderr = run(arguments)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert cause in stderr
    assert folder_contents() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{SIM} --tuning g.toml --events g.toml", "--tuning and --events both name"),
        (f"{SIM} --tuning empty --save empty", "both name"),
        (f"{MAP} --tuning empty --png empty", "both name"),
        (f"{MUSIC} --tuning empty.wav --out empty.wav", "both name"),
        ("shot home --tuning empty.png --out empty.png", "both name"),
        (f"{BALANCE} --tuning empty.png --plot empty.png", "both name"),
        ("--tuning empty --events empty", "both name"),
        (f"{SIM} --events new --record frames/../new", "both name"),
        ("sim --resume save --record save", "both name"),
        (f"{SIM} --pack pack --events pack/empty.txt", "a file of the pack"),
        ("--pack pack --events pack/empty.txt", "a file of the pack"),
        (f"{MAP} --pack pack --png pack/preview.png", "a file of the pack"),
        ("shot home --pack pack --out pack/preview.png", "a file of the pack"),
        ("art sheet fox --pack pack --out pack/preview.png", "a file of the pack"),
        ("balance --pack pack --plot pack/preview.png", "a file of the pack"),
        (f"{SIM} --save home/saves/mine.save", "saved nights"),
        (f"{SIM} --save home/tour.profile", "your profile"),
        (f"{SIM} --events home/tour-previous.profile", "your profile"),
        (f"{SIM} --record copy.profile", "would replace a profile"),
        ("sim --resume a.save --minutes 0 --save home/saves/mine.save", "saved nights"),
    ],
)
def test_no_output_replaces_an_input_another_output_or_a_saved_night(run, arguments, cause):
    assert_refused(run, arguments, cause)


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize(
    ("target", "arguments", "cause"),
    [
        ("empty", f"{SIM} --tuning empty --events link", "both name"),
        ("empty", f"{SIM} --record empty --events link", "both name"),
        ("pack/preview.png", f"{MAP} --pack pack --png link", "a file of the pack"),
        ("home/saves/mine.save", f"{SIM} --save link", "saved nights"),
    ],
)
def test_no_output_replaces_a_protected_file_through_a_link(run, link, target, arguments, cause):
    link(target, "link")
    assert_refused(run, arguments, cause)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{SIM} --record save", "replace a saved night"),
        (f"{SIM} --events notes.txt", "another kind"),
        ("--events notes.txt", "another kind"),
        (f"{MAP} --png save", "replace a saved night"),
        (f"{MUSIC} --out text.wav", "another kind"),
        ("shot home --out text.png", "another kind"),
        ("shot home --frames 2 --out frames", "0001.png"),
        ("shot home --frames 2 --out save", "cannot be written"),
        ("art sheet fox --out text.png", "another kind"),
        ("art export --out save/sprites", "cannot be written"),
        ("balance --plot text.png", "another kind"),
        (f"{SIM} --save frames", "not a plain file"),
    ],
)
def test_no_output_replaces_a_file_of_another_kind(run, arguments, cause):
    assert_refused(run, arguments, cause)


@pytest.mark.parametrize(
    ("flags", "taken"),
    [("--out sprites", "hats/crown.png"), ("--pack pack --out pack", "preview.png")],
)
def test_an_export_writes_nothing_if_one_of_its_names_is_taken(run, monkeypatch, flags, taken):
    monkeypatch.setattr(batch_baker, "BatchBaker", lambda *_: None)
    sprites = dict.fromkeys(["brooms/mop.png", taken])
    monkeypatch.setattr(export, "portraits", lambda baker: sprites)
    assert_refused(run, f"art export {flags}", Path(taken).name)


@pytest.mark.parametrize(
    ("arguments", "module", "name"),
    [
        (f"{MAP} --png", map_image, "draw_island_map"),
        (f"{SIM} --record", simulation.SanityChecker, "check"),
    ],
)
def test_a_file_of_another_kind_that_comes_while_the_command_runs_is_kept(
    run, monkeypatch, arguments, module, name
):
    output, work = Path("output"), getattr(module, name)
    shutil.copy("a.png" if "--png" in arguments else "a.recording", output)

    def work_while_a_note_is_written(*values):
        output.write_text("Buy milk.\n")
        return work(*values)

    monkeypatch.setattr(module, name, work_while_a_note_is_written)
    status, _, stderr = run(f"{arguments} {output}")
    assert (status, "another kind" in stderr) == (2, True)
    assert output.read_text() == "Buy milk.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{MAP} --png m.jpg", "ends in .png"),
        (f"{MUSIC} --out x.mp3", "ends in .wav"),
        (f"{SIM} --record a.save", "ends in .recording"),
        (f"{SIM} --save x.PNG", "ends in .save"),
        (f"{SIM} --events x.csv", "ends in .jsonl"),
        ("art export --out x.zip", "Name a folder"),
    ],
)
def test_a_suffix_that_names_another_format_is_refused(run, arguments, cause):
    assert_refused(run, arguments, cause)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{SIM} --record a.recording --events absent/log", "absent"),
        (f"{SIM} --record new --events a.jsonl --bot lazy", "lazy"),
        ("shot hoem --frames 2 --out new", "Did you mean home?"),
    ],
)
def test_nothing_is_touched_by_a_command_that_cannot_run(run, arguments, cause):
    assert_refused(run, arguments, cause)


@linux
def test_with_no_display_the_old_events_log_is_kept(tmp_path):
    log = tmp_path / "a.jsonl"
    log.write_text(OLD_LOG)
    environment = os.environ | {"SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    done = subprocess.run([*game_command(), "--events", log], env=environment, capture_output=True)
    assert (done.returncode, log.read_text()) == (2, OLD_LOG)


def interrupted(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("arguments", "module", "name"),
    [
        (f"{MUSIC} --out a.wav", offline_render, "render_music"),
        (f"{MAP} --png a.png", map_image, "draw_island_map"),
        (
            f"{SIM} --events a.jsonl --record a.recording --save a.save",
            simulation.SanityChecker,
            "check",
        ),
    ],
)
def test_ctrl_c_leaves_the_old_files_whole(run, monkeypatch, arguments, module, name):
    monkeypatch.setattr(module, name, interrupted)
    before = folder_contents()
    assert run(arguments)[0] == 130
    assert folder_contents() == before


@linux
def test_a_disk_that_fills_leaves_the_old_file_whole(run):
    import resource

    before, usual = folder_contents(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    try:
        status, _, stderr = run(f"{MUSIC} --out a.wav")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (status, stderr.count("\n")) == (2, 1)
    assert folder_contents() == before


@linux
def test_sim_plays_on_and_saves_when_its_events_cannot_be_written(run):
    status, stdout, stderr = run(f"{SIM} --events /dev/full --save new.save --json")
    assert (status, stderr.count("\n")) == (2, 1)
    assert "No space left" in stderr
    assert json.loads(stdout)["steps"] == open_save(Path("new.save")).game.steps == 36


@linux
def test_sim_plays_on_when_its_events_fill_the_disk_in_mid_night(run, monkeypatch):
    # A short log would wait in the file's buffer, and fail only as it is closed.
    monkeypatch.setattr(json_event_log, "_event_line", lambda _: "\n" * 1_000_000)
    status, stdout, stderr = run(f"{SIM} --events /dev/full --json")
    assert (status, stderr.count("\n")) == (2, 1)
    assert "No space left" in stderr
    assert json.loads(stdout)["steps"] == 36


@pytest.mark.parametrize(
    "names", ["a.jsonl a.recording a.save", "empty new save", "e.json night.1 night.bak"]
)
def test_a_file_replaces_its_own_kind_and_a_name_need_not_name_a_format(run, names):
    events, record, save = map(Path, names.split())
    assert run(f"{SIM} --events {events} --record {record} --save {save}")[0] == 0
    assert json.loads(events.read_text().splitlines()[0])["event"] == "cast"
    assert open_recording(record).end == open_save(save).game.steps == 36
    assert not list(Path().glob("*.unfinished"))


def test_a_saved_night_is_replaced_if_it_is_the_one_resumed(run):
    mine = Path("home/saves/mine.save")
    steps = open_save(mine).game.steps + 6
    assert run(f"sim --resume {mine} --save {mine} --minutes {steps / 3600}")[0] == 0
    assert open_save(mine).game.steps >= steps


def test_a_saved_night_that_is_being_played_is_not_replaced(run):
    mine = Path("home/saves/mine.save")
    with PathLock(mine):
        status, *streams = run(f"sim --resume {mine} --save {mine} --minutes 1")
    assert (status, "another copy of the game" in str(streams)) == (2, True)
    assert mine.read_bytes() == Path("a.save").read_bytes()


@posix
def test_a_link_to_an_output_stays_a_link(run):
    Path("link.wav").symlink_to("a.wav")
    assert run(f"{MUSIC} --out link.wav")[0] == 0
    assert Path("link.wav").is_symlink()
    assert Path("a.wav").stat().st_size > 1000


@pytest.mark.parametrize("kind", [PNG, JPEG, GIF])
def test_a_shot_has_the_format_of_its_suffix_and_can_be_taken_again(run, monkeypatch, kind):
    class BlankRenderer:
        def __init__(self, *_, **__):
            self.close = lambda: None

        def capture(self, *_):
            return np.zeros((9, 9, 3), np.uint8)

    monkeypatch.setattr(offscreen, "OffscreenRenderer", BlankRenderer)
    name = f"shot{kind.suffixes[0]}"
    for _ in range(2):
        assert run(f"shot decks --seed 1 --set island.areas=32 --size 9x9 --out {name}")[0] == 0
    with Image.open(name) as image:
        assert image.format == kind.format.upper()


@pytest.mark.parametrize("kind", [SVG, PDF])
def test_a_plot_can_replace_an_earlier_one(tmp_path, kind):
    path = tmp_path / f"plot{kind.suffixes[0]}"
    pytest.importorskip("matplotlib.figure").Figure().savefig(path)
    assert OutputGuard().file("--plot", path, PNG, SVG, PDF).kind == kind


@posix
def test_events_on_standard_output_are_added_to_the_file_that_it_goes_to(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk.\n")
    with notes.open("a") as file:
        command = [*game_command(), *SIM.split(), "--json", "--events", "/dev/stdout"]
        subprocess.run(command, stdout=file, check=True)
    note, first, *_, last = notes.read_text().splitlines()
    assert (note, json.loads(first)["event"], json.loads(last)["steps"]) == (
        "Buy milk.",
        "cast",
        36,
    )
