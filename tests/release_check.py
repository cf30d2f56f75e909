"""Fails unless the installed game is fit to release: compiled, whole, and the same game.

A wheel whose compile fails is plain Python, which suits a player but must never be published.
"""

import json
import sys
from pathlib import Path

from support import golden

from coven_rush.content.loading import DATA_FOLDER
from coven_rush.rules.is_compiled import is_compiled

TESTS = Path(__file__).parent
SOURCE = TESTS.parent / "src" / "coven_rush"
INSTALLED = DATA_FOLDER.parents[1]


def faults():
    if not is_compiled():
        yield "The rules are plain Python. The build's log says why they were not compiled."
        return
    for file in (*SOURCE.rglob("*.toml"), *SOURCE.rglob("*.glsl")):
        if not (INSTALLED / file.relative_to(SOURCE)).exists():
            yield f"{file.relative_to(SOURCE)} is missing."
    recorded = json.loads((TESTS / "support" / "golden.json").read_bytes())
    for name, run in golden.RUNS.items():
        if (ending := golden.play(**run)) != recorded[name]:
            yield f"The golden run '{name}' ends as {ending}, not {recorded[name]}."


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
