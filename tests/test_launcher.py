"""`run.py`, with stand-ins for the programs that it installs."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from threading import Timer

import pytest
from support.desktop import PATIENCE_S, wait_until

ROOT = Path(__file__).parents[1]
UV = """
import json, os, pathlib, shutil, subprocess, sys

environment = pathlib.Path(os.environ["UV_PROJECT_ENVIRONMENT"])
(environment / "bin").mkdir(parents=True, exist_ok=True)
if "--no-install-project" in sys.argv:
    if not (environment / "bin/python").exists():
        (environment / "bin/python").symlink_to(sys.executable)
    sys.exit()
source = pathlib.Path("src/coven_rush/__main__.py").read_text()
game = environment / "bin/coven-rush"
game.write_text(f"#!{sys.executable}\\n" + source.replace("plain", "compiled"))
game.chmod(0o755)
(environment / "half-installed").touch(exist_ok=False)
wait = "import os, time\\nwhile os.path.exists('hold'): time.sleep(0.02)"
compiler = subprocess.Popen([sys.executable, "-c", wait])
with open("builds", "a") as builds:
    pids = [os.getppid(), os.getpid(), compiler.pid]
    print(json.dumps({"pids": pids, "niceness": os.nice(0)}), file=builds)
compiler.wait()
if os.path.exists("fail"):
    sys.exit("The compiler's complaint")
if not os.path.exists("no-headers"):
    (environment / "coven_rush").mkdir(exist_ok=True)
    (environment / "coven_rush/compiled__mypyc.so").touch()
(environment / "half-installed").unlink()
"""
GAME = """
import os, signal, sys

for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, lambda number, frame: sys.exit(100 + number))
print("plain", "first", os.getpid(), *sys.argv[1:], flush=True)
sys.stdin.read()
sys.exit(7)
"""
CHECK = """
import sys, run

command, failing, status = sys.argv[1:]
run.install_editable = run.install_test_packages = lambda: None
run.is_built = lambda: True
run.call = lambda called, *rest: int(status) if called[0].stem == failing else 0
sys.exit(run.main([command]))
"""


class Clone:
    """Its builds last while it has a file named `hold`, and fail if it has one named `fail`."""

    def __init__(self, folder, launches):
        self.folder, self._launches = folder, launches
        self.source = folder / "src/coven_rush/__main__.py"
        self.stamp = folder / ".run/game/source-hash"
        self.hold, self.compiler = folder / "hold", folder / "path/cc"
        uv = folder / ".run/uv/bin/uv"
        for path, text in {self.source: GAME, uv: UV, self.compiler: ""}.items():
            path.parent.mkdir(parents=True)
            path.write_text(f"#!{sys.executable}\n{text}")
            path.chmod(0o755)
        # At idle priority, a build on a busy machine could outlast a test's patience.
        launcher = (ROOT / "run.py").read_text().replace("os.SCHED_IDLE", "os.SCHED_OTHER")
        (folder / "run.py").write_text(launcher)

    def launch(self, *arguments):
        launcher = subprocess.Popen(
            [sys.executable, self.folder / "run.py", *arguments],
            env={"PATH": str(self.compiler.parent), "PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        self._launches.enter_context(launcher)
        self._launches.callback(launcher.kill)
        # Otherwise a launcher that hangs would hang the test that is reading from it.
        deadline = Timer(PATIENCE_S, launcher.kill)
        deadline.start()
        self._launches.callback(deadline.cancel)
        return launcher

    def played(self, *arguments):
        return self.launch(*arguments).communicate()[0].split()[:2]

    def builds(self):
        log = self.folder / "builds"
        return list(map(json.loads, log.read_text().splitlines())) if log.exists() else []

    def edit(self):
        self.source.write_text(self.source.read_text().replace("first", "second"))

    def wait_for_log(self, words):
        log = self.folder / ".run/build.log"
        wait_until(lambda: log.exists() and words in log.read_text(), words)


@pytest.fixture
def clone(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs signals and scripts")
    with ExitStack() as launches:
        yield Clone(tmp_path, launches)


def first_words(game):
    return game.stdout.readline().split()


def wait_for_end(pids):
    def running(pid):
        try:
            os.kill(pid, 0)
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        except ProcessLookupError:
            return False
        except FileNotFoundError:
            return True

    wait_until(lambda: not any(map(running, pids)), "the build's processes to end")


def test_the_game_takes_the_launchers_process_and_is_compiled_for_the_next_launch(clone):
    clone.hold.touch()
    game = clone.launch("--seed", "7")
    assert first_words(game) == ["plain", "first", str(game.pid), "--seed", "7"]
    assert wait_until(clone.builds, "a build")[0]["niceness"] >= 19
    clone.hold.unlink()
    wait_until(lambda: clone.stamp.exists() and clone.stamp.read_text(), "the stamp")
    assert game.communicate()[1].endswith("Starting the game as plain Python.\n")
    assert game.returncode == 7
    game = clone.launch("--seed", "7")
    assert game.communicate() == (f"compiled first {game.pid} --seed 7\n", "")
    assert (game.returncode, len(clone.builds())) == (7, 1)


@pytest.mark.parametrize("change", ["edit", "deletion", "lock file"])
def test_a_stale_install_is_not_played(clone, change):
    (data := clone.source.with_name("data.toml")).touch()
    assert clone.played("sim")[0] == "compiled"
    changes = {
        "edit": clone.edit,
        "deletion": data.unlink,
        "lock file": (clone.folder / "uv.lock").touch,
    }
    changes[change]()
    assert clone.played()[0] == "plain"


def test_an_edit_during_a_build_is_built_too(clone):
    clone.hold.touch()
    command = clone.launch("sim")
    wait_until(clone.builds, "a build")
    clone.edit()
    clone.hold.unlink()
    assert first_words(command)[:2] == ["compiled", "second"]


@pytest.mark.parametrize(
    ("ending", "status"),
    [("quit", 7), ("SIGINT", 102), ("SIGTERM", 115), ("SIGHUP", 101), ("SIGKILL", -9)],
)
def test_the_build_ends_with_the_game_and_leaves_nothing_broken(clone, ending, status):
    clone.hold.touch()
    first_words(game := clone.launch())
    [build] = wait_until(clone.builds, "a build")
    if ending == "quit":
        game.stdin.close()
    else:
        os.killpg(game.pid, signal.Signals[ending])
    assert game.wait() == status
    wait_for_end(build["pids"])
    assert clone.played()[0] == "plain"
    clone.hold.unlink()
    assert clone.played("sim")[0] == "compiled"


def test_the_build_ends_with_a_command_that_is_waiting_for_it(clone):
    clone.hold.touch()
    command = clone.launch("sim")
    [build] = wait_until(clone.builds, "a build")
    command.kill()
    wait_for_end(build["pids"])
    assert not clone.stamp.exists()


def test_a_failed_build_is_logged_in_play_and_shown_by_a_command(clone):
    (clone.folder / "fail").touch()
    game = clone.launch()
    clone.wait_for_log("complaint")
    assert "complaint" not in "".join(game.communicate())
    assert clone.played()[0] == "plain"
    command = clone.launch("sim")
    output, errors = command.communicate()
    assert (command.returncode, output) == (1, "")
    assert "complaint" in errors


@pytest.mark.parametrize("has_headers", [True, False])
def test_a_build_that_ends_as_plain_python_says_so(clone, has_headers):
    if not has_headers:
        (clone.folder / "no-headers").touch()
    errors = clone.launch("sim").communicate()[1]
    assert ("stays plain Python" in errors) != has_headers


def test_two_copies_build_one_at_a_time(clone):
    clone.hold.touch()
    games = [clone.launch(), clone.launch()]
    assert [first_words(game)[0] for game in games] == ["plain", "plain"]
    command = clone.launch("sim")
    wait_until(clone.builds, "a build")
    clone.hold.unlink()
    assert first_words(command)[0] == "compiled"
    assert len(clone.builds()) == 1


def test_an_install_is_not_replaced_under_a_running_game(clone):
    first_words(older := clone.launch("sim"))
    clone.edit()
    assert first_words(clone.launch())[:2] == ["plain", "second"]
    clone.wait_for_log("Waiting for another copy")
    assert len(clone.builds()) == 1
    older.communicate()
    wait_until(lambda: len(clone.builds()) == 2, "the second build")


def test_with_no_compiler_play_builds_nothing(clone):
    clone.compiler.unlink()
    output, errors = clone.launch().communicate()
    assert output.startswith("plain")
    assert "no C compiler" in errors
    assert not (clone.folder / ".run/build.log").exists()


def test_a_compiler_that_is_installed_later_is_used(clone):
    clone.compiler.chmod(0o644)
    clone.played("sim")
    clone.compiler.chmod(0o755)
    clone.played("sim")
    assert len(clone.builds()) == 2


@pytest.mark.parametrize("command", ["bench", "--version", "replay a --verify", "art check"])
def test_a_command_with_no_window_waits_for_the_build_and_says_so(clone, command):
    output, errors = clone.launch(*command.split()).communicate()
    assert output.startswith("compiled")
    assert "minutes" in errors
    assert clone.builds()[0]["niceness"] == os.nice(0)


@pytest.mark.parametrize("command", ["--bot novice", "replay a", "art lab"])
def test_a_command_with_a_window_does_not_wait(clone, command):
    assert clone.played(*command.split())[0] == "plain"


@pytest.mark.parametrize(
    ("command", "failing", "status", "named"),
    [
        ("test", "coven-rush", 1, "the art check"),
        ("test", "pytest", -11, "pytest"),
        ("lint", "mypy", 2, "mypy"),
        ("lint", "ruff", -9, "ruff check, ruff format --check"),
    ],
)
def test_a_check_that_fails_or_is_killed_is_named_last(command, failing, status, named):
    ended = run_checks(command, failing, status)
    assert ended.returncode == 1
    assert ended.stderr == f"run.py: these failed, as it says above: {named}.\n"


@pytest.mark.parametrize("command", ["test", "lint"])
def test_nothing_is_named_when_every_check_passes(command):
    ended = run_checks(command, "none", 1)
    assert (ended.returncode, ended.stderr) == (0, "")


def run_checks(command, failing, status):
    arguments = [sys.executable, "-B", "-c", CHECK, command, failing, str(status)]
    return subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True)
