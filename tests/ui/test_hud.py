"""What the HUD and the map say."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from support.hud_reader import IDLE, HudReader, besiege_thirty
from support.rules_scene import RulesScene

from coven_rush.content.ui.font import font
from coven_rush.content.ui.hud import lessons, news_texts
from coven_rush.content.ui.icons import icons
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import MIN_WIDTH_PX
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.night.sieges import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.ui.hud.edge_layout import BADGE_GAP_PX
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.ui.map import side_panels
from coven_rush.ui.map.island_sprite import sample_island
from coven_rush.ui.map.layout import map_layout
from coven_rush.ui.map.map_overlay import map_sheet_key
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.painter import Painter, text_width
from coven_rush.ui.rich_text import TokenKind, display_name, layout_text, wrap_plain
from coven_rush.ui.widgets.menu_row import Rect

PICTURES = [(427, 240), (480, 270), (640, 360), (683, 384), (960, 540)]
MAP = Controls(gestures=(Gesture.MAP,))


@pytest.mark.parametrize("picture", PICTURES)
@pytest.mark.parametrize("controls", [IDLE, MAP], ids=["hud", "map"])
def test_on_the_busiest_night_no_letter_is_clipped_or_written_over(scene, picture, controls):
    for species in ("stag", "wolf", "owl"):
        scene_setup.make_restless(scene.game, scene.add_legend(species, kin=False))
    besiege_thirty(scene)
    for species in scene.game.buffs:
        grant_buff(scene.game, scene.witch, species)
    hud_reader = HudReader(scene, teaching=True, captions=True)
    hud_reader.picture = picture
    hud_reader.watch(1, controls)

    inked = defaultdict(int)
    for quad in hud_reader.quads():
        key, frame, sprite = hud_reader.sprites.get(quad["sprite"], (None, None, None))
        if key == sheet_keys.FONT:
            rows, columns = np.nonzero((sprite.to_rgba() == 255).all(axis=-1))
            left, top = quad["place"][:2] - sprite.origin
            for pixel in zip(columns + left, rows + top, strict=True):
                inked[pixel] += 1
                assert Rect(0, 0, *picture).contains(*pixel), frame
    assert max(inked.values()) == 1
    for pair in combinations(hud_reader.seen("dial")["place"].tolist(), 2):
        assert math.dist(*pair) >= BADGE_GAP_PX - 2


def test_a_new_buff_says_what_it_does_and_the_map_lists_every_one(scene):
    hud_reader = HudReader(scene)
    grant_buff(scene.game, scene.witch, "stag")
    hud_reader.watch(0.5)
    assert "Letterspierceonecreature" in hud_reader.text()
    for species in scene.game.buffs:
        grant_buff(scene.game, scene.witch, species)
    room = map_layout(PICTURES[0]).notes
    leaves = side_panels.paginate_notes(scene.game, scene.witch, [], room)
    assert sum(len(section.entries) for leaf in leaves for section in leaf[1:]) == 32
    assert max(map(side_panels.page_height, leaves)) <= room.height


def test_dawns_stars_pop_in_one_by_one(scene):
    scene.land_wave()
    break_dawn(scene.game)
    hud_reader, counts = HudReader(scene), []
    for _ in range(8):
        counts.append(len(hud_reader.seen("dawn-star")))
        hud_reader.watch(0.5)
    assert (counts == sorted(counts), set(counts)) == (True, {0, 1, 2, 3})


def test_a_sleeper_says_whom_it_wants_and_what_it_gives(scene):
    legend = scene.add_legend("stag")
    legend.dream = Dream("pine-marten", Level.ADULT)
    assert legend_caption(scene.game, scene.witch) is None
    scene.put_witch(*scene.from_bed(legend, 10))
    wants, gives = legend_caption(scene.game, scene.witch).text.splitlines()
    assert "an *adult pine marten*" in wants
    assert "pierce" in gives


def test_a_prompt_names_the_key_that_the_player_has_bound(scene):
    scene.add("hare", state=State.LEASHED)
    scene.tap(Button.USE)
    hud_reader = HudReader(scene)
    hud_reader.watch(0.3, Controls(names=DEFAULT_CONTROL_NAMES | {"use": "É"}))
    assert "Étakeback" in hud_reader.text()


def test_a_stick_has_a_reticle_and_a_pointer_has_none(scene):
    hud_reader, aiming = HudReader(scene), Controls(aim=(1, 0), held=Button.THROW)
    hud_reader.watch(0.1, replace(aiming, pointer=(0, 0)))
    assert hud_reader.places("reticle") == []
    hud_reader.watch(0.1, aiming)
    assert len(hud_reader.places("reticle")) == 1


def test_the_map_opens_and_shuts_and_is_painted_only_when_the_party_changes(scene):
    hud_reader, key = HudReader(scene), map_sheet_key(scene.witch)

    def paintings():
        hud_reader.watch(0.5)
        shown = len(hud_reader.seen(key.name, sheet=key))
        return shown, len(hud_reader.book.take_uploads())

    assert paintings() == (0, 0)
    hud_reader.watch(0.02, MAP)
    assert [paintings(), paintings()] == [(1, 1), (1, 0)]
    scene.land_wave()
    assert paintings() == (1, 1)
    hud_reader.watch(0.02, MAP)
    assert paintings() == (0, 0)


def test_the_map_shows_the_island_that_the_rules_have(scene):
    island = scene.game.island
    glass = MapProjection.fit(island, 201)
    down, right = np.mgrid[-65:66:5, -65:66:5]
    x, y = glass.to_metres(right, down)
    areas, inland = sample_island(island, x, y)
    places = list(zip(x.flat, y.flat, strict=True))
    assert areas.ravel().tolist() == [island.area_at(*place) for place in places]
    assert inland.ravel() == pytest.approx([island.inland(*place) for place in places])
    assert glass.to_pixels(places).T.tolist() == [right.ravel().tolist(), down.ravel().tolist()]


def test_the_map_says_who_will_gatecrash_the_next_wave():
    scene = RulesScene(
        "waves.gatecrashers_per_wave=1", "waves.interval_s=10", "waves.gatecrasher_delay_s=0"
    )
    scene.look_away()
    scene.land_wave()
    hud_reader = HudReader(scene)
    hud_reader.watch(0.5, MAP)
    forecast, before = hud_reader.text(), len(scene.game.creatures)
    scene.wait(10)
    first, _ = scene.game.creatures[before:]
    species = display_name(scene.game.species[first.breed.species])
    assert f"2{side_panels.TIMES}{species.replace(' ', '')}" in forecast


def test_all_the_words_are_in_the_font_and_name_real_keys_and_icons():
    facts = defaultdict(lambda: "stag-beetle", wave=196)
    lines = [story.detail for story in news_texts().values()]
    for lesson in lessons().values():
        lines += [lesson.words, lesson.on_the_way, lesson.unaimed]
        assert lesson.icon in icons()
    for line in lines:
        said = layout_text(line.format_map(facts), 350, DEFAULT_CONTROL_NAMES)
        pieces = [piece for row in said.lines for piece in row]
        letters = "".join(piece.name for piece in pieces if piece.kind is TokenKind.TEXT)
        assert set(letters) <= {" ", *font().glyphs} - set("[]<>"), line
        assert (len(said.lines) <= 2, said.width <= 350) == (True, True), line
    for story in news_texts().values():
        assert text_width(story.headline.format_map(facts), large=True) < MIN_WIDTH_PX / 2


def test_a_character_that_the_font_lacks_is_drawn_as_a_box():
    book = SpriteRegistry()
    pen = Painter(book)
    pen.text("猫", 0, 0)
    assert pen.flush()["sprite"].tolist() == [book.sprite_id(sheet_keys.FONT, FrameKey("□"))]


def test_the_news_of_a_lost_soundsystem_says_what_it_cost(scene):
    system = scene.land_wave()
    scene.game.events = []
    hud_reader = HudReader(scene)
    batter(scene.game, system, system.health)
    hud_reader.hud.handle_events(scene.game.events, hud_reader.moment(), IDLE)
    scene.game.events = []
    hud_reader.watch(0.5)
    assert "countdownloses60s" in hud_reader.text()


def test_a_grey_dawn_says_whether_home_or_the_party_fell(scene):
    system = scene.land_wave()
    for fallen, words in ((scene.game.speakers, "speakerathome"), ([system], "Only0of1")):
        for each in fallen:
            each.health = 0.0
        break_dawn(scene.game)
        assert words in HudReader(scene).text()


def test_a_path_too_long_for_a_line_is_broken_with_no_letter_lost():
    path = "/saves/[use]/<heart>" * 9
    first, *rest = wrap_plain(f"It is in {path}", 100)
    assert (first, "".join(rest)) == ("It is in", path)
    assert max(map(text_width, rest)) <= 100
