import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import golden

RECORDED = json.loads(Path(golden.__file__).with_suffix(".json").read_text())


@pytest.mark.parametrize("name", golden.RUNS)
def test_a_golden_run_ends_in_its_recorded_state(name):
    assert golden.play(**golden.RUNS[name]) == RECORDED[name]


def test_the_runs_are_the_same_under_another_hash_seed_and_without_fused_arithmetic():
    switched = os.environ | golden.SWITCHES
    assert (
        json.loads(subprocess.check_output([sys.executable, golden.__file__], env=switched))
        == RECORDED
    )
