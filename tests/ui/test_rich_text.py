"""Laying out and drawing text: markup, missing glyphs and line breaks."""

from collections import defaultdict

from coven_rush.content.ui.font import font
from coven_rush.content.ui.hud_text_and_colours import lessons, news_texts
from coven_rush.content.ui.icons import icons
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import MIN_WIDTH_PX
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES
from coven_rush.ui.painter import Painter, text_width
from coven_rush.ui.rich_text import TokenKind, layout_text, wrap_plain


def test_all_hud_text_is_in_the_font_and_names_real_keys_and_icons():
    fields = defaultdict(lambda: "stag-beetle", wave=196)
    lines = [news_text.detail for news_text in news_texts().values()]
    for lesson in lessons().values():
        lines += [lesson.words, lesson.on_the_way, lesson.unaimed]
        assert lesson.icon in icons()
    for line in lines:
        rich_text = layout_text(line.format_map(fields), 350, DEFAULT_CONTROL_NAMES)
        tokens = [token for row in rich_text.lines for token in row]
        characters = "".join(token.name for token in tokens if token.kind is TokenKind.TEXT)
        assert set(characters) <= {" ", *font().glyphs} - set("[]<>"), line
        assert (len(rich_text.lines) <= 2, rich_text.width <= 350) == (True, True), line
    for news_text in news_texts().values():
        assert text_width(news_text.headline.format_map(fields), large=True) < MIN_WIDTH_PX / 2


def test_a_character_that_the_font_lacks_is_drawn_as_a_box():
    sprites = SpriteRegistry()
    painter = Painter(sprites)
    painter.text("猫", 0, 0)
    assert painter.flush()["sprite"].tolist() == [sprites.sprite_id(sheet_keys.FONT, FrameKey("□"))]


def test_a_path_too_long_for_a_line_is_broken_with_no_character_lost():
    path = "/saves/[use]/<heart>" * 9
    first, *rest = wrap_plain(f"It is in {path}", 100)
    assert (first, "".join(rest)) == ("It is in", path)
    assert max(map(text_width, rest)) <= 100
