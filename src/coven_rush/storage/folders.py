"""Where the game keeps its files."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "COVEN_RUSH_HOME"
APPLICATION = "coven-rush"


def cache_folder() -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home, "cache")
    return platformdirs.user_cache_path(APPLICATION, appauthor=False)


def art_cache_folder() -> Path:
    return cache_folder() / "art"


def user_folder() -> Path:
    """Holds the settings, and a folder each for saves, recordings, screenshots and logs."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home)
    return platformdirs.user_data_path(APPLICATION, appauthor=False)
