import os
from pathlib import Path

import pytest
from support.rules_scene import RulesScene

# Never the player's own folders. Tests share the art cache here, which saves minutes of baking.
os.environ.setdefault("COVEN_RUSH_HOME", str(Path(__file__).parents[1] / ".run" / "home"))
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def scene():
    return RulesScene()
