"""Installs Coven Rush beside this file, then plays or tests it. It needs only Python 3.11.

python3 run.py              plays; any arguments go to the `coven-rush` command
python3 run.py test         runs the art check and the tests, or pytest with any further arguments
python3 run.py lint         runs ruff, mypy and import-linter

A window never waits for the compiler. Until the compiled install matches the source, the source is
played as plain Python while a second process, the builder, compiles it.
"""

# So that an older Python gets as far as being told what is wrong.
from __future__ import annotations

import ctypes.util
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ROOT = Path(__file__).resolve().parent
INSTALLS = ROOT / ".run"
OLDEST_PYTHON = (3, 11)
UV = "uv>=0.13,<0.14"

INSTALLER = INSTALLS / "uv"
PLAIN = ROOT / ".venv"
"""Editable, and so plain Python."""
BUILT = INSTALLS / "game"
"""From a wheel, and so compiled if there is a C compiler."""
LIBRARIES = INSTALLS / "libraries"
"""The dependencies alone. uv would make even an editable install wait for a running compile."""

STAMP = BUILT / "source-hash"
"""Written last, so a build that was cut short or failed has none."""
COMPILED_LIBRARY = "**/coven_rush/compiled__mypyc.*"
BUILD_INPUTS = ["pyproject.toml", "setup.py", "uv.lock"]
SOURCE_SUFFIXES = {".py", ".toml", ".glsl"}
BUILD_LOG = INSTALLS / "build.log"
BUILT_LOCK = INSTALLS / "game.lock"
"""The builder holds it alone, and the games that run from the install share it."""
SETUP_LOCK = INSTALLS / "setup.lock"
LOCK_POLL_S = 0.2
WINDOWS_LOCK_BYTES = 2**31 - 1
BUILDER_FLAG = "--as-builder"
LOWEST_NICENESS = 19

TEST_PACKAGES = ["libegl1", "libgl1", "libgl1-mesa-dri", "xvfb", "xdotool", "x11-xkb-utils"]
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"run.py: Coven Rush needs Python 3.11 or later, and this is {sys.version.split()[0]}."
        )
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments == ["lint"]:
        return lint()
    if arguments[:1] == [BUILDER_FLAG]:
        return build(in_background=arguments[1:] == ["background"])
    if not is_built():
        if opens_window(arguments):
            return play_plain(arguments)
        wait_for(start_builder(in_background=False))
    with lock(BUILT_LOCK, shared=True) as in_use:
        return hand_over([program(BUILT, "coven-rush"), *arguments], {}, in_use)


def opens_window(arguments: list[str]) -> bool:
    if {"--help", "--version", "--verify"} & set(arguments):
        return False
    plays = not arguments or arguments[0].startswith("-")
    return plays or arguments[0] == "replay" or arguments[:2] == ["art", "lab"]


def play_plain(arguments: list[str]) -> int:
    install_libraries()
    if may_have_compiler():
        say(f"Compiling in the background, for later launches. Any errors go to {BUILD_LOG}.")
        builder = start_builder(in_background=True)
    else:
        say("There is no C compiler, so nothing is compiled.")
        builder = None
    say("Starting the game as plain Python.")
    command: list[str | Path] = [program(LIBRARIES, "python"), "-P", "-m", "coven_rush", *arguments]
    variables = {"PYTHONPATH": str(ROOT / "src")}
    return hand_over(command, variables, builder.stdin if builder else None)


def hand_over(command: list[str | Path], variables: dict[str, str], held: IO[bytes] | None) -> int:
    """Runs the game. `held` stays open for just as long as it runs, however it ends."""
    if sys.platform != "win32":
        if held:
            os.set_inheritable(held.fileno(), True)
        # The game takes this process's place, so a request to end reaches it, and it saves.
        os.execve(command[0], tuple(command), os.environ | variables)
    return call(command, variables, Path.cwd())


def lint() -> int:
    install_editable()
    statuses = {}
    for name, *rest in LINTERS:
        statuses[" ".join([name, *rest])] = call([program(PLAIN, name), *rest], {}, ROOT)
    return verdict(statuses)


def test(arguments: list[str]) -> int:
    """With no arguments it runs the art check too, while the wheel is being compiled."""
    install_test_packages()
    install_editable()
    variables = {
        "COVEN_RUSH_BUILT": str(program(BUILT, "coven-rush")),
        "COVEN_RUSH_HOME": str(INSTALLS / "home"),
    }
    builder = None if is_built() else start_builder(in_background=False)
    art_check: list[str | Path] = [program(PLAIN, "coven-rush"), "art", "check"]
    art_status = 0 if arguments else call(art_check, variables, ROOT)
    if builder:
        wait_for(builder)
    in_parallel = ["--numprocesses=2", "--dist=loadfile"]
    pytest: list[str | Path] = [program(PLAIN, "pytest"), *(arguments or in_parallel)]
    return verdict({"the art check": art_status, "pytest": call(pytest, variables, ROOT)})


def verdict(statuses: dict[str, int]) -> int:
    """Names the checks that failed, since a later one's success may have scrolled them away."""
    failed = [name for name, status in statuses.items() if status != 0]
    if failed:
        say(f"run.py: these failed, as it says above: {', '.join(failed)}.")
    return 1 if failed else 0


def is_built() -> bool:
    try:
        return STAMP.read_text() == source_hash()
    except FileNotFoundError:
        return False


def source_hash() -> str:
    """Of all that the compiled install depends on. Its scripts hold the clone's path."""
    digest = hashlib.sha256(repr((ROOT, sys.version, may_have_compiler())).encode())
    sources = sorted(path for path in ROOT.glob("src/**/*") if path.suffix in SOURCE_SUFFIXES)
    for path in filter(Path.is_file, [*(ROOT / name for name in BUILD_INPUTS), *sources]):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def may_have_compiler() -> bool:
    """Microsoft's is not on the path. Without it a build ends as plain Python, and is kept."""
    return sys.platform == "win32" or any(map(shutil.which, ["cc", "gcc", "clang"]))


def start_builder(in_background: bool) -> subprocess.Popen[bytes]:
    """It stops as soon as its standard input is closed, which even a SIGKILL here does."""
    install_uv()
    if not in_background:
        say("Compiling the game first, for speed. This takes two or three minutes on two cores.")
    mode = "background" if in_background else "foreground"
    command = [sys.executable, str(ROOT / "run.py"), BUILDER_FLAG, mode]
    log = BUILD_LOG.open("wb") if in_background else None
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW if in_background else 0
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=log, stderr=log, creationflags=flags
        )
    # Not a session of its own, which Linux would give an equal share of the processor.
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log, process_group=0)


def wait_for(builder: subprocess.Popen[bytes]) -> None:
    if builder.wait() != 0:
        sys.exit("run.py: the game could not be built, as it says above.")


def build(in_background: bool) -> int:
    """The builder's work. It goes round again if the source changes meanwhile."""
    threading.Thread(target=end_with_launcher, args=[os.dup(0)], daemon=True).start()
    # On Windows, a child that inherits a pipe can hang while a thread is reading it.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if in_background and sys.platform != "win32":
        os.nice(LOWEST_NICENESS)
        if sys.platform == "linux":
            # Lower still, where the system allows it.
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    has_waited = False
    while not is_built():
        with BUILT_LOCK.open("ab") as file:
            if try_lock(file, shared=False) and not is_built():
                install_wheel()
                continue
        if not has_waited:
            say(f"Waiting for another copy of the game, which is building or using {BUILT}.")
        has_waited = True
        time.sleep(LOCK_POLL_S)
    return 0


def end_with_launcher(pipe: int) -> None:
    """Kills the builder, uv and the compilers."""
    os.read(pipe, 1)
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(os.getpid())], capture_output=True)
    else:
        os.killpg(os.getpid(), signal.SIGKILL)


def install_wheel() -> None:
    before = source_hash()
    if not STAMP.exists():
        # uv would take a package that is half there for a whole one.
        shutil.rmtree(BUILT, ignore_errors=True)
    STAMP.unlink(missing_ok=True)
    # Unasked, uv would not build again for a file that was only deleted.
    sync(BUILT, "--no-editable", "--no-dev", "--reinstall-package=coven-rush")
    if may_have_compiler() and not any(BUILT.glob(COMPILED_LIBRARY)):
        say(
            "The C compiler failed, so the game stays plain Python. It needs Python's headers, "
            f"which are python3-dev on Debian. To try again, delete {BUILT}."
        )
    if source_hash() == before:
        STAMP.write_text(before)


def install_libraries() -> None:
    install_uv()
    finished = LIBRARIES / "finished"
    with lock(SETUP_LOCK, shared=False):
        if not finished.exists():
            say("Installing the libraries that the game uses.")
            shutil.rmtree(LIBRARIES, ignore_errors=True)
        # Play needs none of SciPy, and making bytecode for it would be a long wait.
        sync(LIBRARIES, "--no-install-project", "--no-dev", "--no-compile-bytecode")
        finished.touch()


def install_editable() -> None:
    if not PLAIN.exists():
        say(f"Installing into {PLAIN}. This takes a few minutes, once.")
    install_uv()
    sync(PLAIN)


def sync(environment: Path, *flags: str) -> None:
    options = ["--quiet", "--frozen", "--python", sys.executable, *flags]
    must(program(INSTALLER, "uv"), "sync", *options, UV_PROJECT_ENVIRONMENT=str(environment))


def install_uv() -> None:
    INSTALLS.mkdir(exist_ok=True)
    with lock(SETUP_LOCK, shared=False):
        if not program(INSTALLER, "uv").exists():
            say("Fetching uv, the installer.")
            must(sys.executable, "-m", "venv", "--clear", INSTALLER)
            must(program(INSTALLER, "python"), "-m", "pip", "install", "--quiet", UV)


def lock(path: Path, shared: bool) -> IO[bytes]:
    """Waits for the lock, which lasts until the file that is returned is closed."""
    file = path.open("ab")
    while not try_lock(file, shared):
        time.sleep(LOCK_POLL_S)
    return file


def try_lock(file: IO[bytes], shared: bool) -> bool:
    try:
        if sys.platform == "win32":
            # These locks cannot be shared, so each sharer takes one byte of its own.
            file.seek(os.getpid() if shared else 0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1 if shared else WINDOWS_LOCK_BYTES)
        else:
            fcntl.flock(file, fcntl.LOCK_NB | (fcntl.LOCK_SH if shared else fcntl.LOCK_EX))
    except (BlockingIOError, PermissionError):
        return False
    return True


def install_test_packages() -> None:
    """The tests draw with Mesa, and play in a real window under Xvfb."""
    programs = shutil.which("Xvfb") and shutil.which("xdotool")
    libraries = all(ctypes.util.find_library(name) for name in ("EGL", "GL", "EGL_mesa"))
    if sys.platform != "linux" or (programs and libraries):
        return
    if not shutil.which("apt-get"):
        sys.exit(f"run.py: first install this system's equivalents of {', '.join(TEST_PACKAGES)}.")
    apt_get = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
    must(*apt_get, "update")
    must(*apt_get, "install", "--yes", *TEST_PACKAGES, DEBIAN_FRONTEND="noninteractive")


def program(environment: Path, name: str) -> Path:
    if sys.platform == "win32":
        return environment / "Scripts" / f"{name}.exe"
    return environment / "bin" / name


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def call(command: list[str | Path], variables: dict[str, str], folder: Path) -> int:
    with subprocess.Popen(command, env=os.environ | variables, cwd=folder) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            # It has had the Ctrl-C too. `subprocess.call` would kill it before it had saved.
            process.wait()
            raise


def must(*command: str | Path, **variables: str) -> None:
    if call(list(command), variables, ROOT) != 0:
        sys.exit(f"run.py: this step failed, as it says above: {' '.join(map(str, command))}")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
