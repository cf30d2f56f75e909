"""Everything that is drawn over the night for her to play by, and where each part goes."""

from functools import lru_cache

from coven_rush import __version__
from coven_rush.gfx.projection import Projection, is_tall
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Hat
from coven_rush.ui.hud.alarms import alarms, captions
from coven_rush.ui.hud.clock import Clock
from coven_rush.ui.hud.edge_layout import Rim
from coven_rush.ui.hud.edge_pointers import Pointer, Pointers
from coven_rush.ui.hud.interaction_prompt import AtHand
from coven_rush.ui.hud.message_cards import Card, Tone, height_of, put_card, widest_text_px
from coven_rush.ui.hud.news import News
from coven_rush.ui.hud.witch_status import draw_vitals
from coven_rush.ui.map.map_overlay import OPENING_S, Chart
from coven_rush.ui.menus.corner_buttons import buttons_room
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import draw_phrase, phrase
from coven_rush.ui.theme import ACCENT, FRIENDLY, HIGHLIGHT, MUTED
from coven_rush.ui.tutorial.tutorial import Teacher
from coven_rush.ui.widgets.row import Box
from coven_rush.view.event_owners import events_for
from coven_rush.view.frame_context import Moment

FOOT_PX = 14
CORNER_PX = 4
CLEARS_A_MENU_PX = 290
WAVE_POINTER_FADE_S = 0.6
POINTED_AT_ANYWAY = ("speaker", "hat")
LOOK_EVERY_STEPS = 17
"""Not the teacher's number, so that the two seldom look in one frame."""


class Hud:
    def __init__(self, preferences: Preferences, dreams: KnownDreams, *, teaching: bool) -> None:
        self.dreams = dreams
        self.teacher = Teacher(preferences, dreams, teaching=teaching)
        self.chart = Chart(dreams)
        self._controls = Controls()
        self._clock = Clock()
        self._card = Card()
        self._news = News()
        self._at_hand = AtHand()
        self._pointers = Pointers()
        self._alarms: list[Pointer] = []
        self._captions = ""
        self._looked_at = self._mended_at = NEVER
        self._map_was_asked_for = False
        self._noticed_s = 0.0

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        game, witch, self._controls = moment.game, moment.witch, controls
        events = events_for(game, witch, events)
        asked = Gesture.MAP in controls.gestures
        if asked and not self._map_was_asked_for:
            # In a recording that is paused, there is no time for it to slide in.
            self.chart.toggle(moment.seconds - OPENING_S * (moment.seconds == self._noticed_s))
            self.teacher.learn({"map"})
        self._map_was_asked_for, self._noticed_s = asked, moment.seconds
        if any(event.kind is EventKind.HIT_REGAINED for event in events):
            self._mended_at = game.steps
        if game.steps - self._looked_at >= LOOK_EVERY_STEPS:
            self._looked_at, self._alarms = game.steps, alarms(game, witch)
            self._captions = (
                "\n".join(captions(game, witch)) if moment.settings.display.captions else ""
            )
        self._teach(events, moment)
        self._news.notice(events, moment)
        self._at_hand.notice(events, moment, controls)
        self._pointers.follow(self._things_to_point_at(moment), moment.seconds)

    def draw(self, pen: Pen, moment: Moment, projection: Projection) -> None:
        if self.chart.shown(moment.seconds):
            self._draw_with_map(pen, moment, projection)
            return
        width, height = projection.size
        clock = self._clock.draw(pen, moment, width // 2)
        vitals = draw_vitals(pen, moment, self._mended_at, width, brief=False)
        news = self._news.draw(pen, moment, projection.size, vitals)
        card = self._card.draw(pen, moment.seconds, width, height - FOOT_PX)
        floor = card.top if card else height - FOOT_PX
        heard = self._draw_captions(pen, width, floor)
        floor = heard.top if heard else floor
        warning = self._at_hand.draw(pen, moment, projection, self._controls, floor)

        corner = _corner_room(moment.game.island.seed, projection.size)
        buttons = buttons_room(projection.size) if self._controls.pointer else None
        taken = [room for room in (clock, vitals, card, corner, buttons) if room]
        passing = [room for room in (news, heard) if room]
        rim = Rim(projection.size, taken, passing, beside_her=warning)
        self._pointers.draw(pen, moment.seconds, projection, rim)
        self._at_hand.draw_reticle(pen, moment, projection)

    def draw_paused(self, pen: Pen, moment: Moment, picture: tuple[int, int]) -> None:
        """Only what a menu will not cut through."""
        if picture[1] >= CLEARS_A_MENU_PX:
            self._clock.draw(pen, moment, picture[0] // 2)
            draw_vitals(pen, moment, self._mended_at, picture[0], brief=False)

    def _draw_with_map(self, pen: Pen, moment: Moment, projection: Projection) -> None:
        width, height = projection.size
        self.chart.draw(pen, moment, projection.size, self.teacher.prompt)
        self._clock.draw(pen, moment, width // 2)
        draw_vitals(pen, moment, self._mended_at, width, brief=True)
        way_out = phrase("[map] close", width, self._controls.names)
        if is_tall(projection.size):
            align, place = Align.LEFT, (CORNER_PX, height - FOOT_PX + 2)
        else:
            right = buttons_room(projection.size).left if self._controls.pointer else width
            align, place = Align.RIGHT, (right - CORNER_PX, 2 * CORNER_PX)
        pen.stamp(draw_phrase, way_out, MUTED, align, at=place)
        if self._at_hand.prompt.warning:
            self._at_hand.draw(pen, moment, projection, self._controls, height)

    def _teach(self, events: list[Event], moment: Moment) -> None:
        teacher, controls = self.teacher, self._controls
        tone, taught = teacher.tone, teacher.taught
        teacher.notice(events, moment.game, moment.witch, hidden=self.chart.open)
        if tone is Tone.LESSON and taught != teacher.taught:
            self._card.cheer(moment.seconds)
        if (prompt := teacher.prompt) is None:
            self._card.hide(moment.seconds)
            return
        words = (controls.pointer is None and prompt.unaimed) or prompt.words
        self._card.show(prompt.name, words, controls.names, teacher.tone, moment.seconds)

    def _things_to_point_at(self, moment: Moment) -> list[Pointer]:
        game, witch, prompt = moment.game, moment.witch, self.teacher.prompt
        pointers = []
        if prompt and prompt.toward and prompt.icon not in POINTED_AT_ANYWAY:
            pointers.append(Pointer("way", prompt.toward, prompt.icon, FRIENDLY, marks=True))
        if game.booted and not game.party_over:
            pulse, left = ley_line.pulse_position(game), 1 - ley_line.countdown_share(game)
            pointers.append(
                Pointer("wave", pulse, "note", ACCENT, left, fade_s=WAVE_POINTER_FADE_S)
            )
        if witch.hat is Hat.DROPPED:
            pointers.append(Pointer("hat", Point(witch.hat_x, witch.hat_y), "hat", HIGHLIGHT))
        return pointers + self._alarms

    def _draw_captions(self, pen: Pen, width: int, bottom: int) -> Box | None:
        if not self._captions:
            return None
        said = phrase(self._captions, widest_text_px(width))
        return put_card(pen, said, Tone.QUIET, width // 2, bottom - height_of(said))


def draw_corner(pen: Pen, game: Game, picture: tuple[int, int]) -> None:
    left, top, _, _ = _corner_room(game.island.seed, picture)
    pen.text(_edition(game.island.seed), left, top, MUTED, Align.LEFT, opacity=0.55)


def _edition(seed: int) -> str:
    return f"v{__version__} · seed {seed}"


@lru_cache(maxsize=1)
def _corner_room(seed: int, picture: tuple[int, int]) -> Box:
    width, height = text_width(_edition(seed)), FOOT_PX - 3
    return Box(picture[0] - CORNER_PX - width, picture[1] - height, width, height)
