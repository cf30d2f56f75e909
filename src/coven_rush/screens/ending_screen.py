"""The Tour's ending. It only reads the profile, so it is safe to leave at any moment."""

from collections.abc import Iterator, Sequence
from itertools import islice

from coven_rush.audio.medley_clock import MedleyPlace
from coven_rush.content.tour.ending import ending_guests
from coven_rush.content.ui.ending_texts import ending_texts
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.maths import clamp
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.ui import ending_captions as captions
from coven_rush.ui.painter import Painter
from coven_rush.view.bedroom.room_view import bedroom_atmosphere
from coven_rush.view.easing import smoothstep
from coven_rush.view.ending.ending_view import EndingView
from coven_rush.view.ending.staging import EndingParty, plan_grounds

UNSEEN_FRAMES = 20
"""The party is drawn behind the curtain for this long, while its shaders are compiled."""
JOBS_PER_FRAME = 3
FADE_IN_S = 1.5
FADE_OUT_S = 0.4
DEAF_S = 1.0
"""After it opens or is skipped, so that a double press does not leave it."""
CARD_FADE = 0.05
"""Of a turn."""
CLOSING_FROM = 0.5
"""Of the finale."""
CLOSING_FADE_S = 0.5
SHEETS_FREED_PER_FRAME = 6
PRESSES = {Gesture.CONFIRM, Gesture.CLICK}
EXITS = {Gesture.BACK, Gesture.PAUSE}


class EndingScreen(Screen):
    """A press skips to the closing words, and another leaves. Going back leaves at once."""

    def __init__(self, services: Services, sound_seed: int = 0) -> None:
        """`sound_seed` is the bedroom's, whose sounds go on while it loads."""
        self.view: EndingView | None = None
        self.place: MedleyPlace | None = None
        """None until all is loaded and the medley has begun."""
        self._services, self._sound_seed = services, sound_seed
        self._profile = services.profiles.profile
        self._guests = ending_guests(self._profile)
        self._painter, self._controls = Painter(services.sprites), Controls()
        self._wanted = [sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS, *sheet_keys.OVERLAYS]
        self._own_sheets: list[SheetKey] = []
        """The dancers' sheets that were loaded for it alone, which it frees as it closes."""
        self._loading_steps, self._is_staged = self._load(), False
        self._curtain, self._closing_s = 1.0, 0.0
        self._deaf_s, self._is_leaving = DEAF_S, False
        self.shows_closing_words = False

    @property
    def loading(self) -> bool:
        return self.place is None

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        self._controls, frame_s = controls, min(elapsed_s, MAX_FRAME_S)
        self._is_leaving |= not EXITS.isdisjoint(controls.gestures)
        if self._is_leaving and self._curtain == 1:
            return self._close()
        if self.place is None and next(self._loading_steps, True) is None:
            self._services.sound.update_at_home(self._sound_seed)
        elif self.view:
            ticked = self._handle_press(controls, frame_s)
            place = self.place = self._services.sound.play_medley(elapsed_s, ticked=ticked)
            self._play(self.view, place, frame_s)
        return None

    def draw(self, viewport: Viewport) -> DrawList:
        hud, painter = self._services.preferences.hud_viewport(viewport), self._painter
        if self.place:
            self._draw_captions(self.place, hud.canvas_size)
        progress = None if self.place or self._is_leaving else self._load_progress()
        captions.draw_curtain(painter, hud.canvas_size, self._curtain, progress)
        if self._controls.pointer:
            painter.icon("pointer", 0, *self._controls.pointer)
        view = self.view
        if view is None or not self._is_staged:
            flat = Projection(0, 0, GROUND_SCALE, hud.canvas_size, pixel=hud.pixel)
            return DrawList(hud, flat, bedroom_atmosphere(1), 0.0, [], painter.flush())
        projection = view.camera.projection(viewport, hud)
        atmosphere, scene = view.atmosphere(projection), view.draw(projection)
        return DrawList(hud, projection, atmosphere, view.seconds, [scene], painter.flush())

    def wanted_sheets(self) -> Sequence[SheetKey]:
        return self._wanted

    def _load(self) -> Iterator[None]:
        """Each step is one frame's work."""
        sprites = self._services.sprites
        yield
        party = EndingParty(self._guests)
        yield
        grounds = plan_grounds()
        yield
        view = self.view = EndingView(party, grounds, sprites, self._services.preferences.settings)
        self._own_sheets = [key for key in view.dancer_sheets() if key not in sprites.baked]
        self._wanted += view.dancer_sheets()
        yield from _in_batches(view.lay_out_scenery())
        # A baked sprite brings anchors, and what is drawn on them may need more sheets.
        while True:
            self._wanted += sprites.unbaked_sheets(view.surroundings().sprite_ids())
            if sprites.baked.issuperset(self._wanted):
                break
            while not sprites.baked.issuperset(self._wanted):
                yield
            yield from _in_batches(view.lay_out_scenery())
        yield from _in_batches(view.read_rigs())
        self._is_staged = True
        for _ in range(UNSEEN_FRAMES):
            yield

    def _load_progress(self) -> float:
        """Of the dancers, who take longest, and whose number is known from the start."""
        sheets = self.view.dancer_sheets() if self.view else []
        return len(self._services.sprites.baked.intersection(sheets)) / max(1, len(sheets))

    def _handle_press(self, controls: Controls, frame_s: float) -> bool:
        self._deaf_s -= frame_s
        if self._deaf_s > 0 or PRESSES.isdisjoint(controls.gestures):
            return False
        self._is_leaving |= self.shows_closing_words
        self.shows_closing_words, self._deaf_s = True, DEAF_S
        return True

    def _play(self, view: EndingView, place: MedleyPlace, frame_s: float) -> None:
        is_over = place.laps > 0 or (place.island is None and place.progress >= CLOSING_FROM)
        self.shows_closing_words |= is_over
        self._closing_s += frame_s * self.shows_closing_words
        change = frame_s / FADE_OUT_S if self._is_leaving else -frame_s / FADE_IN_S
        self._curtain = clamp(self._curtain + change, 0.0, 1.0)
        view.update(place.island, place.beat, frame_s)
        view.camera.update(place.island, place.progress, place.beat, frame_s)

    def _close(self) -> Leave | None:
        """Frees a few sheets in each frame, behind the curtain, and then goes back."""
        sprites, self._is_staged = self._services.sprites, False
        self._wanted = [sheet_keys.FONT, sheet_keys.ICONS]
        self._services.sound.update_at_home(self._sound_seed)
        for key in self._own_sheets[:SHEETS_FREED_PER_FRAME]:
            sprites.remove_sheet(key)
        del self._own_sheets[:SHEETS_FREED_PER_FRAME]
        return None if self._own_sheets else Leave.BACK

    def _draw_captions(self, place: MedleyPlace, size: tuple[int, int]) -> None:
        painter, texts, island = self._painter, ending_texts(), place.island
        closing = smoothstep(self._closing_s, CLOSING_FADE_S, 2 * CLOSING_FADE_S)
        turn = smoothstep(self._closing_s, CLOSING_FADE_S, 0.0)
        turn *= smoothstep(min(place.progress, 1 - place.progress), 0.0, CARD_FADE)
        friends = captions.friends_line(self._guests, island)
        if island:
            stars = self._profile.island(island).stars
            card = size, island, stars, friends
            painter.draw_cached(captions.draw_island_card, *card, opacity=turn)
        else:
            draw = captions.draw_titled_card
            painter.draw_cached(draw, size, texts.everyone, friends, opacity=turn)
        if closing:
            words = texts.closing_title, captions.closing_words(self._profile, self._guests)
            painter.draw_cached(captions.draw_titled_card, size, *words, opacity=closing)
        action = texts.leave if self.shows_closing_words else texts.skip
        captions.draw_ending_hint(painter, size, self._controls, action)


def _in_batches(jobs: Iterator[None]) -> Iterator[None]:
    return islice(jobs, 0, None, JOBS_PER_FRAME)
