"""What shows a change to be the same game: fingerprints of fixed runs, and fixed scenes' pixels."""

from collections.abc import Iterator
from contextlib import closing
from hashlib import blake2b
from typing import TypedDict

import numpy as np

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.render.context import describe, windowless_context
from coven_rush.rules.clock import steps_in
from coven_rush.rules.snapshot.whole import fingerprint
from coven_rush.rules.step import step
from coven_rush.screens.bedroom import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.measurement import Report
from coven_rush.tools.bench.stress_battle import stage_battle, throwing
from coven_rush.tools.frame_sequence import BEDROOM, film, film_bedroom
from coven_rush.tools.offscreen import Studio
from coven_rush.tools.simulation import Simulation
from coven_rush.tools.staged_scenes import SCENES

BATTLE_S = 5
BOTS = ("skilled", "champion")
BOT_WAVES = 3
"""By which the first siege has come."""

SCREEN = Screen.fitted(640, 360, None)
HIGH_QUALITY_SCENES = (BEDROOM, *SCENES, "ground:fern-forest", "treetops:fern-forest")
LOW_QUALITY_SCENES = ("home", "late")
TILES_ACROSS, TILES_DOWN = 8, 5
TILE_HASH_BYTES = 4


class Pictures(TypedDict):
    """The keys are public."""

    renderer: str
    scenes: dict[str, str]
    """A hash for each tile of each scene, with spaces between, to tell how much of it changes."""


def take_fingerprints(seed: int, report: Report) -> dict[str, str]:
    battle = stage_battle(seed)
    for _ in range(steps_in(BATTLE_S)):
        step(battle, [throwing(battle)])
    fingerprints = {"battle": fingerprint(battle)}
    for bot in BOTS:
        night = Simulation(NightSpec(seed, load_tuning("rush")).new_game(), bot, waves=BOT_WAVES)
        for _ in night.run():
            report((len(fingerprints) + night.share_done) / (1 + len(BOTS)))
        fingerprints[bot] = fingerprint(night.game)
    return fingerprints


def take_pictures(seed: int, report: Report) -> Pictures:
    pictures = Pictures(renderer=describe(windowless_context()), scenes={})
    for name, picture in _photographs(seed):
        pictures["scenes"][name] = tile_hashes(picture)
        report(len(pictures["scenes"]) / len(HIGH_QUALITY_SCENES + LOW_QUALITY_SCENES))
    return pictures


def tile_hashes(picture: Bytes) -> str:
    tiles = [
        tile
        for band in np.array_split(picture, TILES_DOWN)
        for tile in np.array_split(band, TILES_ACROSS, axis=1)
    ]
    hashes = [blake2b(tile.tobytes(), digest_size=TILE_HASH_BYTES) for tile in tiles]
    return " ".join(each.hexdigest() for each in hashes)


def _photographs(seed: int) -> Iterator[tuple[str, Bytes]]:
    for scenes, low_quality in ((HIGH_QUALITY_SCENES, False), (LOW_QUALITY_SCENES, True)):
        book = SpriteBook()
        with closing(Studio(book, low_quality=low_quality)) as studio:
            for scene in scenes:
                name = f"{scene}, low quality" if low_quality else scene
                yield name, studio.photograph(_staged(seed, scene, book), SCREEN)


def _staged(seed: int, scene: str, book: SpriteBook) -> NightScreen | Bedroom:
    if scene == BEDROOM:
        return next(film_bedroom(seed, "classic", book, SCREEN))
    return next(film(NightSpec(seed, load_tuning()).new_game(), scene, book, SCREEN))
