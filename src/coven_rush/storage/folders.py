"""Where the game keeps its files."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "COVEN_RUSH_HOME"


def cache_folder() -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home, "cache")
    return platformdirs.user_cache_path("coven-rush", appauthor=False)
