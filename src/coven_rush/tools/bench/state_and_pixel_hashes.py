"""Hashes that show whether the game has changed: fingerprints of runs, and pixels of scenes."""

from collections.abc import Iterator
from contextlib import closing
from hashlib import blake2b
from typing import TypedDict

import numpy as np

from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.render.gl_context import describe_driver, windowless_context
from coven_rush.rules.clock import steps_in
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.step import step
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.screen import Screen
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.stopwatch import ReportProgress
from coven_rush.tools.bench.stress_battle import stage_battle, throwing_intent
from coven_rush.tools.offscreen import OffscreenRenderer
from coven_rush.tools.simulation import Simulation
from coven_rush.tools.staged_scene_stepper import bedroom_frames, scene_frames, screen_frames
from coven_rush.tools.staged_scenes.registry import BEDROOM, PLAIN_SCENES, SCREEN_SCENES, scene_pace

BATTLE_S = 5
BOTS = ("skilled", "champion")
BOT_WAVES = 3
"""Enough waves for the first siege to have begun."""

VIEWPORT = Viewport.fit(640, 360, None)
HIGH_QUALITY_SCENES = (
    BEDROOM,
    *SCREEN_SCENES,
    *PLAIN_SCENES,
    "ground:fern-forest",
    "treetops:fern-forest",
)
LOW_QUALITY_SCENES = ("home", "late")
TILES_ACROSS, TILES_DOWN = 8, 5
TILE_HASH_BYTES = 4


class SceneHashes(TypedDict):
    """The hashes of every scene, and the renderer that drew them. The keys are public JSON keys."""

    renderer: str
    scenes: dict[str, str]
    """A hash for each tile of each scene, with spaces between, to tell how much of it changes."""


def take_fingerprints(seed: int, report: ReportProgress) -> dict[str, str]:
    battle = stage_battle(seed)
    for _ in range(steps_in(BATTLE_S)):
        step(battle, [throwing_intent(battle)])
    fingerprints = {"battle": fingerprint(battle)}
    for bot in BOTS:
        simulation = Simulation(
            NightSpec(seed, load_tuning("rush")).new_game(), bot, waves=BOT_WAVES
        )
        for _ in simulation.run():
            report((len(fingerprints) + simulation.fraction_done) / (1 + len(BOTS)))
        fingerprints[bot] = fingerprint(simulation.game)
    return fingerprints


def hash_scenes(seed: int, report: ReportProgress) -> SceneHashes:
    pictures = SceneHashes(renderer=describe_driver(windowless_context()), scenes={})
    for name, pixels in _render_scenes(seed):
        pictures["scenes"][name] = tile_hashes(pixels)
        report(len(pictures["scenes"]) / len(HIGH_QUALITY_SCENES + LOW_QUALITY_SCENES))
    return pictures


def tile_hashes(pixels: Bytes) -> str:
    tiles = [
        tile
        for band in np.array_split(pixels, TILES_DOWN)
        for tile in np.array_split(band, TILES_ACROSS, axis=1)
    ]
    hashes = [blake2b(tile.tobytes(), digest_size=TILE_HASH_BYTES) for tile in tiles]
    return " ".join(each.hexdigest() for each in hashes)


def _render_scenes(seed: int) -> Iterator[tuple[str, Bytes]]:
    for scenes, low_quality in ((HIGH_QUALITY_SCENES, False), (LOW_QUALITY_SCENES, True)):
        sprites = SpriteRegistry()
        with closing(OffscreenRenderer(sprites, low_quality=low_quality)) as offscreen:
            for scene in scenes:
                name = f"{scene}, low quality" if low_quality else scene
                yield name, offscreen.capture(_stage_scene(seed, scene, sprites), VIEWPORT)


def _stage_scene(seed: int, scene: str, sprites: SpriteRegistry) -> Screen | Bedroom:
    if scene == BEDROOM:
        return next(bedroom_frames(NightChoice(seed, "classic"), sprites, VIEWPORT))
    if scene in SCREEN_SCENES:
        return next(screen_frames(scene, sprites, VIEWPORT))
    game = NightSpec(seed, load_tuning(scene_pace(scene))).new_game()
    return next(scene_frames(game, scene, sprites, VIEWPORT))
