import subprocess
import sys

SWALLOWS_CTRL_C = """
import signal
try:
    signal.raise_signal(signal.SIGINT)
except BaseException:
    print("swallowed")
"""
RUNS_A_COMMAND = """
import signal, sys
from coven_rush import __main__
from coven_rush.cli import dispatch
signal.signal(signal.SIGINT, signal.{handler})
dispatch.run = lambda automation: {command}
__main__.main()
"""


def run(folder, command, handler="default_int_handler"):
    (folder / "library.py").write_text(SWALLOWS_CTRL_C)
    program = RUNS_A_COMMAND.format(command=command, handler=handler)
    ended = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True)
    return ended.returncode, ended.stdout.strip()


def test_ctrl_c_ends_a_command_whose_import_would_swallow_it(tmp_path):
    assert run(tmp_path, "__import__('library')") == (130, b"")


def test_outside_an_import_ctrl_c_is_an_exception_so_that_the_command_can_tidy_up(tmp_path):
    assert run(tmp_path, "exec(open('library.py').read(), {})") == (0, b"swallowed")


def test_a_command_started_in_the_background_ignores_ctrl_c(tmp_path):
    assert run(tmp_path, "__import__('library')", handler="SIG_IGN") == (0, b"")
