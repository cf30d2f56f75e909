"""The words over the Tour's ending: each island's card, the closing words and how to leave."""

from collections.abc import Sequence

from coven_rush.content.tour.ending import EndingGuest
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.ending_texts import ending_texts
from coven_rush.content.world.areas import area_types
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.heading import EARNED, EMPTY, STAR_GAP_PX
from coven_rush.ui.rich_text import display_name, draw_rich_text, layout_text
from coven_rush.ui.theme import ACCENT, BACKDROP, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

MARGIN_PX = 6
PADDING_PX = 10
TITLE_ROW_PX = 28
GAP_PX = 8
PANEL_OPACITY = 0.88
LOADING_BAR_PX = 140
HINT_ROW_PX = 15
MOST_NAMED = 10
MOST_SIGILS = 100


def draw_island_card(
    painter: Painter, canvas_size: tuple[int, int], island: str, stars: int, friends: str
) -> None:
    names, title = list(tour_islands()), tour_islands()[island].title
    number = ending_texts().island_number.format(number=names.index(island) + 1, islands=len(names))
    title_px, stars_px = text_width(title, large=True) + GAP_PX, MAX_STARS * STAR_GAP_PX
    number_px = text_width(number) + GAP_PX
    if number_px + title_px + stars_px > _widest_text_px(canvas_size):
        number, number_px = "", 0
    row_px = number_px + title_px + stars_px
    top = _draw_card(painter, canvas_size, row_px, friends)
    left = (canvas_size[0] - row_px) // 2
    painter.text(number, left, top + 14, MUTED, Align.LEFT)
    painter.text(title, left + number_px, top + 7, HIGHLIGHT, Align.LEFT, large=True)
    for star in range(MAX_STARS):
        x = left + number_px + title_px + star * STAR_GAP_PX + STAR_GAP_PX // 2
        painter.icon("dawn-star", EARNED if star < stars else EMPTY, x, top + 15)


def draw_titled_card(painter: Painter, canvas_size: tuple[int, int], title: str, body: str) -> None:
    large = text_width(title, large=True) <= _widest_text_px(canvas_size)
    top = _draw_card(painter, canvas_size, text_width(title, large=large), body)
    painter.text(title, canvas_size[0] // 2, top + (7 if large else 12), HIGHLIGHT, large=large)


def friends_line(guests: Sequence[EndingGuest], island: str | None) -> str:
    """Each species' sigil and name, with the headliner's in gold. A long list has sigils alone."""
    giants = {each.species.name for each in guests if each.level == "legend"}
    names = dict.fromkeys(each.species.name for each in guests if each.island == island)
    if len(names) > MOST_NAMED:
        return "".join(f"<{name}>" for name in list(names)[:MOST_SIGILS])
    titles = {name: display_name(name).capitalize() for name in names}
    return "  ".join(
        f"<{name}>*{title}*" if name in giants else f"<{name}>{title}"
        for name, title in titles.items()
    )


def closing_words(profile: Profile, guests: Sequence[EndingGuest]) -> str:
    return ending_texts().closing.format(
        guests=len({each.species.name for each in guests}),
        species=len({kind.species.name for kind in area_types().values()}),
        stars=sum(profile.island(name).stars for name in tour_islands()),
        all_stars=MAX_STARS * len(tour_islands()),
    )


def draw_ending_hint(
    painter: Painter, canvas_size: tuple[int, int], controls: Controls, action: str
) -> None:
    keys = f"{ending_texts().click} [confirm]" if controls.pointer else "[confirm]"
    line = layout_text(f"{keys} {action}", canvas_size[0], controls.names)
    right = canvas_size[0] - MARGIN_PX
    painter.rounded_rect(right - line.width - 4, 3, line.width + 8, HINT_ROW_PX + 2, PANEL_OPACITY)
    painter.draw_cached(draw_rich_text, line, MUTED, Align.RIGHT, at=(right, 8))


def draw_curtain(
    painter: Painter, canvas_size: tuple[int, int], opacity: float, progress: float | None
) -> None:
    """With the title and a bar, if there is any `progress` of loading to show."""
    painter.rect(0, 0, canvas_size, BACKDROP, opacity)
    if progress is not None:
        x, y, texts = canvas_size[0] // 2, canvas_size[1] // 2, ending_texts()
        painter.text(texts.title, x, y - TITLE_ROW_PX, HIGHLIGHT, large=True)
        painter.text(texts.loading, x, y, MUTED)
        painter.bar(x, y + HINT_ROW_PX, LOADING_BAR_PX, progress, ACCENT)


def _widest_text_px(canvas_size: tuple[int, int]) -> int:
    return canvas_size[0] - 2 * (MARGIN_PX + PADDING_PX)


def _draw_card(painter: Painter, canvas_size: tuple[int, int], title_px: int, body: str) -> int:
    """At the foot of the canvas, with a row left for its title. Returns its top."""
    text = layout_text(body, _widest_text_px(canvas_size))
    width = max(title_px, text.width) + 2 * PADDING_PX
    height = TITLE_ROW_PX + (text.height + 3 if body else 2)
    left, top = (canvas_size[0] - width) // 2, canvas_size[1] - MARGIN_PX - height
    draw_panel(painter, Rect(left, top, width, height), PANEL_OPACITY)
    at = canvas_size[0] // 2, top + TITLE_ROW_PX + 3
    painter.draw_cached(draw_rich_text, text, TEXT, Align.CENTRE, at=at)
    return top
