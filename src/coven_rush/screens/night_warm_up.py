"""Imports a night's code and reads its content in a thread, while the bedroom plays on."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib import import_module
from typing import get_args

from coven_rush.audio.score.medley_score import medley_bars
from coven_rush.content.art.area_themes import area_themes
from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.floors import floors
from coven_rush.content.art.particle_bursts import bursts
from coven_rush.content.art.party import party
from coven_rush.content.art.party_gear import eyes_by_size, gear
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.sigils import sigils
from coven_rush.content.audio.sound_effects import attack_sounds, effects
from coven_rush.content.tour.feats import feats
from coven_rush.content.tour.night_choice import PaceName
from coven_rush.content.tuning.tuning import pace_tuning
from coven_rush.content.ui.ending_texts import ending_texts
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.content.ui.hud_text_and_colours import (
    brief_texts,
    friend_names,
    lessons,
    news_texts,
)
from coven_rush.content.ui.icons import icons
from coven_rush.content.ui.prize_texts import prize_texts
from coven_rush.content.ui.results import results_texts, score_points
from coven_rush.content.ui.sea_chart_texts import sea_chart_texts
from coven_rush.content.ui.tuning_panel import knobs
from coven_rush.content.world.rules_content import current_content

WAIT_PER_FRAME_S = 0.02
"""A software renderer holds the interpreter while it draws, and would leave the thread no time."""


class NightWarmUp:
    """It only fills caches. Whatever it leaves out is loaded by the frame that first needs it."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._job: Future[None] | None = None

    def update(self) -> bool:
        """Call it once a frame. True once an island can be planned. Raises any error of loading."""
        if self._job is None:
            self._job = self._executor.submit(_load)
            # Nothing waits for this, as planning the island needs none of it.
            self._executor.submit(_read_content_for_play)
        job = self._job
        if not wait([job], WAIT_PER_FRAME_S).done:
            return False
        job.result()
        return True

    def close(self) -> None:
        """Waits for the thread to end."""
        self._executor.shutdown()


def _load() -> None:
    import_module("coven_rush.screens.night_opening")
    import_module("coven_rush.screens.night_succession")
    import_module("coven_rush.session.tally_keeper")
    for read in (current_content, props, area_themes, plants, floors, feats):
        read()
    # A night's tuning is compared with these as it opens, to see whether it earns anything.
    for pace in get_args(PaceName):
        pace_tuning(pace)


def _read_content_for_play() -> None:
    for screen in ("sea_chart_screen", "guest_book_screen", "ending_screen"):
        import_module(f"coven_rush.screens.{screen}")
    for_the_view = (presentation, party, gear, eyes_by_size, bursts, sigils)
    for_the_hud = (icons, lessons, news_texts, knobs, results_texts, score_points, prize_texts)
    for_the_tour = (brief_texts, sea_chart_texts, guest_book_texts, friend_names)
    for_the_ending = (ending_texts, medley_bars)
    for_the_sound = (effects, attack_sounds)
    for read in (*for_the_view, *for_the_sound, *for_the_hud, *for_the_tour, *for_the_ending):
        read()
