"""`OfferMenu`: the cards of a witch's offer of favours, from their dealing to her choice."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.favours.card_drawing import ICON_SCALE, draw_favour_card, icon_centre
from coven_rush.ui.favours.card_face import CardFace, card_face
from coven_rush.ui.favours.card_picker import CardPicker
from coven_rush.ui.favours.held import HeldFavour, draw_favour_icon, draw_held, held_favours
from coven_rush.ui.favours.offer_layout import OfferLayout, offer_layout
from coven_rush.ui.hud.card_widget import CardStyle, card_height, draw_card, max_text_width
from coven_rush.ui.hud.element import FOOTER_PX
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import draw_rich_text, layout_keys, layout_text
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, MUTED, PANEL, PANEL_EDGE, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect
from coven_rush.view.easing import ease_out_back, smoothstep

HEADING = "Choose a favour"
UNDER_THE_MAP = "A favour is waiting. Press [map] to choose it"
BACKDROP_OPACITY = 0.62
FADE_S = 0.2
DEAL_S = 0.3
DEAL_EVERY_S = 0.08
DEAL_PX = 14
LIFT_PX = 3
LET_GO_AFTER_S = 1.0
TAKEN_S = 0.45
HELD_AT_PX = (24, 42)
"""About where the HUD lists her favours."""
SLOT_PX = 19
SLOT_GAP_PX = 21
KEY_RIGHT_PX = 5
KEY_DOWN_PX = 8


class OfferMenu:
    def __init__(self, game: Game, witch: Witch) -> None:
        self.picker = CardPicker()
        self._game, self._witch = game, witch
        self._offer: list[str] = []
        self._faces: list[CardFace] = []
        self._taken: int | None = None
        self._age_s = 0.0
        """Since the cards were dealt, or since one was taken."""
        self._controls = Controls()

    @property
    def is_open(self) -> bool:
        return bool(self._offer) and self._taken is None

    @property
    def is_ready(self) -> bool:
        """Whether she has stopped fighting, and is looking at the cards."""
        return self.is_open and self.picker.ready

    def update(self, elapsed_s: float, *, offered: bool) -> None:
        """`offered` says whether her offer is waiting for her choice."""
        self._age_s += elapsed_s
        self.picker.update(elapsed_s)
        if offered and (self._offer != self._witch.offer or self._taken is not None):
            self._offer, self._taken, self._age_s = list(self._witch.offer), None, 0.0
            self._faces = [card_face(self._game, self._witch, name) for name in self._offer]
            self.interrupt()
        elif not offered and (self._taken is None or self._age_s >= TAKEN_S):
            self._offer, self._taken = [], None

    def interrupt(self) -> None:
        """Call it while something covers the cards, so that what closes that picks none."""
        self.picker = CardPicker()

    def handle_input(self, controls: Controls, canvas_size: tuple[int, int]) -> int:
        """Returns her choice as `Intent.choice` has it."""
        self._controls = controls
        picked = self.picker.handle_input(controls, offer_layout(canvas_size, len(self._faces)))
        if picked is None:
            return 0
        self._taken, self._age_s = picked, 0.0
        return picked + 1

    def top(self, canvas_size: tuple[int, int]) -> int:
        return offer_layout(canvas_size, len(self._faces)).top

    def draw(self, painter: Painter, canvas_size: tuple[int, int]) -> None:
        if not self._offer:
            return
        layout = offer_layout(canvas_size, len(self._faces))
        if self._taken is not None:
            self._draw_taken(
                painter, canvas_size, self._faces[self._taken], layout.cards[self._taken]
            )
            return
        opacity, centre_x = smoothstep(self._age_s, 0.0, FADE_S), canvas_size[0] // 2
        painter.rect(0, 0, canvas_size, BACKDROP, BACKDROP_OPACITY * opacity)
        painter.text(HEADING, centre_x, layout.top, HIGHLIGHT, large=True, opacity=opacity)
        self._draw_cards(painter, layout)
        self._draw_slots(painter, centre_x, layout.slots_y, opacity)
        hint = layout_text(self._hint(), canvas_size[0], self._controls.names)
        at = (centre_x, layout.hint_top)
        painter.draw_cached(draw_rich_text, hint, MUTED, Align.CENTRE, at=at, opacity=opacity)

    def draw_over_map(self, painter: Painter, canvas_size: tuple[int, int]) -> None:
        if self.is_open:
            width, height = canvas_size
            text = layout_text(UNDER_THE_MAP, max_text_width(width), self._controls.names)
            top = height - FOOTER_PX - card_height(text)
            draw_card(painter, text, CardStyle.LESSON, width // 2, top)

    def _hint(self) -> str:
        controls = self._controls
        if not self.picker.ready:
            return "Let go of the buttons to choose" if self._age_s > LET_GO_AFTER_S else ""
        if self.picker.focus is None:
            return "Click a card, or press its number" if controls.pointer else "[move] choose"
        return "Click or [confirm] to take it" if controls.pointer else "[confirm] take it"

    def _draw_cards(self, painter: Painter, layout: OfferLayout) -> None:
        for index, (face, rect) in enumerate(zip(self._faces, layout.cards, strict=True)):
            dealt = (self._age_s - index * DEAL_EVERY_S) / DEAL_S
            if dealt <= 0:
                # So that each card is first laid out in a frame of its own.
                continue
            lit, opacity = index == self.picker.focus, smoothstep(dealt, 0.0, 0.4)
            top = rect.top + DEAL_PX * (1 - ease_out_back(dealt)) - LIFT_PX * lit
            size, at = (rect.width, rect.height), (rect.left, top)
            painter.draw_cached(draw_favour_card, face, size, lit, at=at, opacity=opacity)
            if not self._controls.on_pad:
                key = layout_keys([str(index + 1)])
                at = (rect.left + KEY_RIGHT_PX, top + KEY_DOWN_PX)
                painter.draw_cached(draw_rich_text, key, TEXT, Align.LEFT, at=at, opacity=opacity)

    def _draw_slots(self, painter: Painter, centre_x: int, y: int, opacity: float) -> None:
        game, focus = self._game, self.picker.focus
        held = [
            each for each in held_favours(game, self._witch) if game.favours[each.name].takes_slot
        ]
        names, lit = [each.name for each in held], None
        if focus is not None and game.favours[name := self._offer[focus]].takes_slot:
            lit = names.index(name) if name in names else len(names)
        slots = game.tuning.favours.slots
        painter.draw_cached(
            _draw_slot_row, tuple(held), slots, lit, at=(centre_x, y), opacity=opacity
        )

    def _draw_taken(
        self, painter: Painter, canvas_size: tuple[int, int], face: CardFace, rect: Rect
    ) -> None:
        """The night is going on again, so the cards go at once. The icon flies to her others."""
        gone = smoothstep(self._age_s, 0.0, TAKEN_S)
        painter.rect(0, 0, canvas_size, BACKDROP, BACKDROP_OPACITY * (1 - gone) ** 2)
        (from_x, from_y), (to_x, to_y) = icon_centre(rect), HELD_AT_PX
        x, y = round(lerp(from_x, to_x, gone)), round(lerp(from_y, to_y, gone))
        draw_favour_icon(painter, face.icon, x, y, round(lerp(ICON_SCALE, 1, gone)))


def _draw_slot_row(
    painter: Painter, held: tuple[HeldFavour, ...], slots: int, lit: int | None
) -> None:
    """`lit` is the slot that the card in focus would go into."""
    label = f"*{len(held)}* of {slots} slots"
    left = -(slots * SLOT_GAP_PX + text_width(label) + 4) // 2
    for slot in range(slots):
        rect = Rect(left + slot * SLOT_GAP_PX, -SLOT_PX // 2, SLOT_PX, SLOT_PX + 2)
        draw_rounded_rect(painter, rect, HIGHLIGHT if slot == lit else PANEL_EDGE)
        inside = Rect(rect.left + 1, rect.top + 1, rect.width - 2, rect.height - 2)
        draw_rounded_rect(painter, inside, PANEL)
        if slot < len(held):
            draw_held(painter, held[slot], rect.centre_x, -2)
    painter.text(label, left + slots * SLOT_GAP_PX + 4, -3, MUTED, Align.LEFT)
