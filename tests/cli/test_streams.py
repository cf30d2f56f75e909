"""Whatever state the standard streams are in, play goes on and no command gives a traceback."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from support.desktop import PATIENCE_S, game_command, private_home, wait_until

from coven_rush.cli.output import non_blocking_writer
from coven_rush.cli.output.json_event_log import LiveEventLog
from coven_rush.cli.output.output_file import OutputFile
from coven_rush.content.file_type_detection import EVENTS
from coven_rush.rules.events import Event, EventKind

MAP = ["map", "--seed", "1", "--set", "island.areas=32"]
PREPARED = """
import os, sys
from coven_rush.cli.output.safe_streams import prepare_streams
prepare_streams()
"""

posix = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX's pipes and descriptors.")
linux = pytest.mark.skipif(sys.platform != "linux", reason="Needs /dev/full, or OpenGL.")


def run(*arguments, **options):
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": PATIENCE_S}
    return subprocess.run(list(map(str, arguments)), **(piped | options))


def game(*arguments, **options):
    return run(*game_command(), *arguments, **options)


def script(code, **options):
    return run(sys.executable, "-c", PREPARED + code, **options)


@contextmanager
def broken_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        yield pipe


@contextmanager
def full_pipe():
    """Its reader is there, and never reads."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writer, bytes(512))
    os.set_blocking(writer, True)
    with os.fdopen(reader, "rb"), os.fdopen(writer, "wb") as pipe:
        yield pipe


@contextmanager
def paused_terminal():
    import termios

    controller, terminal = os.openpty()
    termios.tcflow(terminal, termios.TCOOFF)
    with os.fdopen(controller, "rb"), os.fdopen(terminal, "wb") as file:
        yield file


def close_standard_streams():
    os.closerange(0, 3)


@linux
@pytest.mark.parametrize("arguments", [MAP, ["--help"]])
def test_standard_output_on_a_full_disk_gets_one_line(arguments):
    with Path("/dev/full").open("wb") as full:
        done = game(*arguments, stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"No space left" in done.stderr


@posix
def test_a_command_ends_quietly_when_its_reader_has_gone():
    with broken_pipe() as pipe:
        done = game(*MAP, stdout=pipe)
    assert (done.returncode, done.stderr) == (1, b"")


@posix
def test_a_user_error_keeps_its_status_when_standard_error_is_broken():
    with broken_pipe() as pipe:
        assert game("--no-such-flag", stderr=pipe).returncode == 2


@posix
def test_a_workers_warning_on_a_broken_pipe_fails_no_job():
    code = """
from functools import partial
from coven_rush.system.stderr_messages import print_warning
from coven_rush.system.worker_process import Worker
Worker().run(partial(print_warning, "Trouble."))
"""
    with broken_pipe() as pipe:
        assert script(code, stderr=pipe).returncode == 0


@posix
def test_a_command_runs_with_its_streams_closed():
    arguments = ["map", "--seeds", "1-2", "--set", "island.areas=32"]
    assert game(*arguments, preexec_fn=close_standard_streams).returncode == 0


@posix
def test_no_file_takes_the_number_of_a_closed_stream_here_or_in_a_worker():
    check = "assert os.open(os.devnull, os.O_RDONLY) > 2"
    worker = f"subprocess.run([sys.executable, '-c', 'import os; {check}'], check=True)"
    done = script(f"import subprocess; {check}; {worker}", preexec_fn=close_standard_streams)
    assert done.returncode == 0


def test_printing_works_with_no_stream_objects_as_under_pythonw():
    unset = "import sys; sys.stdout = sys.stderr = None\n"
    done = run(sys.executable, "-c", f"{unset}{PREPARED}sys.stdout.isatty(); sys.stderr.write('a')")
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_name_that_the_encoding_lacks_is_printed_as_an_escape(tmp_path):
    cp1252 = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = game("music", "--out", "Łucja.wav", "--seconds", 0.1, cwd=tmp_path, env=cp1252)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(rb"\u0141ucja.wav: ")


def test_escape_codes_in_a_file_are_shown_as_text(tmp_path):
    file = tmp_path / "escapes.toml"
    file.write_text('[hits]\n"\\u001b[31m\\u001b]0;title\\u0007red" = 1\n')
    stderr = game("check", file).stderr
    assert b"]0;title" in stderr
    assert stderr.decode().strip().isprintable()


@posix
def test_escape_codes_in_a_name_are_shown_as_text_by_a_plain_print(tmp_path):
    (tmp_path / "\x1b[2J\u202e.toml").touch()
    printed = game("check", "\x1b[2J\u202e.toml", cwd=tmp_path).stdout
    assert printed.startswith(rb"\u001b[2J\u202e.toml")


def test_json_means_the_same_once_it_is_escaped():
    text = "\x7f\x9b\u202e Ł \U0001f98a \\"
    code = f"import json; print(json.dumps({text!a}, ensure_ascii=False))"
    printed = script(code, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout
    assert printed.isascii()
    assert json.loads(printed) == text


def test_a_table_keeps_its_colours_and_shows_markup_and_escape_codes_as_text():
    code = """
from coven_rush.cli.output.balance_tables import fights_table
from coven_rush.cli.output.console import LiteralConsole
from coven_rush.tools.balance.species_fights import SpeciesSummary
name = "[/b]:cat:\\x1b[2J"
LiteralConsole().print(fights_table([SpeciesSummary(name, 1, 0, 0, {name: 1})]))
"""
    colours = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    printed = script(code, env=os.environ | colours).stdout
    assert rb"[/b]:cat:\u001b[2J" in printed
    assert os.name != "posix" or b"\x1b[32m+" in printed


WRITES_TO_STDERR = """
import subprocess
from coven_rush.cli.output import non_blocking_writer
non_blocking_writer.CLOSE_TIMEOUT_S = {wait_s}
with non_blocking_writer.stderr_in_background():
    print("game", file=sys.stderr)
    if not os.isatty(2):
        os.write(2, b"driver")
        subprocess.run([sys.executable, "-c", "import os; os.write(2, b'worker')"], check=True)
"""


@posix
@pytest.mark.parametrize("stream", [broken_pipe, full_pipe, paused_terminal])
def test_nothing_that_writes_to_standard_error_waits_for_it_or_fails(stream):
    with stream() as stderr:
        assert script(WRITES_TO_STDERR.format(wait_s=0.1), stderr=stderr).returncode == 0


def test_all_that_is_written_in_the_background_arrives():
    assert script(WRITES_TO_STDERR.format(wait_s=PATIENCE_S)).stderr.split() == [
        b"game",
        b"driverworker",
    ]


@posix
@pytest.mark.parametrize("is_opened", [True, False])
def test_an_events_pipe_that_nobody_reads_is_given_up(tmp_path, monkeypatch, is_opened):
    monkeypatch.setattr(non_blocking_writer, "MAX_QUEUED_WRITES", 10)
    monkeypatch.setattr(non_blocking_writer, "CLOSE_TIMEOUT_S", 0.1)
    pipe, warnings = tmp_path / "pipe", []
    os.mkfifo(pipe)
    with ExitStack() as opened:
        if is_opened:
            opened.callback(os.close, os.open(pipe, os.O_RDONLY | os.O_NONBLOCK))
        log = LiveEventLog(OutputFile("--events", pipe, EVENTS))
        log.start(warnings.append)
        for _ in range(100):
            log.write([Event(EventKind.CAST, 0.0, 0.0, 0.0, 0, 0)] * 100)
        log.close()
    (warning,) = warnings
    assert "nothing is reading it" in warning


@contextmanager
def playing(folder, events, stderr):
    environment = private_home(folder) | {"SDL_VIDEODRIVER": "offscreen"}
    command = [*game_command(), "--seed", "123", "--bot", "idle", "--events", events]
    with subprocess.Popen(command, env=environment, stderr=stderr) as process:
        try:
            yield process
        finally:
            process.kill()


@linux
@pytest.mark.parametrize("stream", [broken_pipe, full_pipe])
def test_the_night_plays_though_nothing_reads_its_warnings(tmp_path, stream):
    log = tmp_path / "events.jsonl"
    private_home(tmp_path)
    # Settings that cannot be read bring a warning before the first frame.
    (tmp_path / "home" / "settings.toml").write_text("[")
    with stream() as pipe, playing(tmp_path, log, pipe) as process:
        wait_until(lambda: process.poll() or (log.exists() and log.read_text()), "the first event")
        process.terminate()
        assert process.wait(PATIENCE_S) == 128 + signal.SIGTERM


@linux
def test_the_night_plays_on_and_says_so_once_when_its_events_fill_the_disk(tmp_path):
    errors = tmp_path / "errors.txt"
    with errors.open("w") as stderr, playing(tmp_path, "/dev/full", stderr) as process:
        wait_until(lambda: process.poll() or "No space left" in errors.read_text(), "the warning")
        process.terminate()
        assert process.wait(PATIENCE_S) == 128 + signal.SIGTERM
    assert errors.read_text().count("No space left") == 1
