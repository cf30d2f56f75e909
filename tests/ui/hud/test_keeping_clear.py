"""The HUD keeps off her, her drop, her fights and the legends."""

from support.favour_scenes import drop, favoured
from support.headliner_fight import HeadlinerFight
from support.hud_reader import HudReader

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.view.creatures.legend_circles import CanvasBox
from coven_rush.view.frame_context import FrameContext

EVERYWHERE = CanvasBox(-320, -120, 320, 200)


def test_the_prompt_and_a_name_tag_leave_the_ground_to_a_drop_and_then_return():
    scene = favoured()
    scene.add("hare", Level.BABY, State.LEASHED, at=(0, 0))
    reader = HudReader(scene)
    reader.run(1)
    assert "joinsyou" in reader.text()
    assert "putdown" in reader.text()
    drop(scene)
    assert "joinsyou" not in reader.text()
    assert "putdown" not in reader.text()
    reader.run(2)
    assert "putdown" in reader.text()


def test_aloft_a_stones_sign_hangs_below_it():
    scene = favoured()
    scene.put_witch(0, 0, aloft=True)
    reader, witch = HudReader(scene), scene.witch
    frame = FrameContext(scene.game, witch, 1.0, 0.0, altitude=1.0)
    reader.hud.draw(reader.painter, frame, Projection(witch.x, witch.y, 4, (640, 360)))
    quads = reader.painter.flush()
    icon = reader.quads_of("forecast-hold")["sprite"][0]
    signs = quads[(quads["sprite"] == icon) & (abs(quads["place"][:, 0] - 320) < 80)]
    assert [y > 180 for _, y, _ in signs["place"].tolist()] == [True]


def test_the_countdowns_badge_leaves_the_soundsystem_while_she_fights_there():
    scene = favoured()
    scene.land_wave()
    scene.put_witch(0, -10)
    reader = HudReader(scene)
    reader.run(1)
    assert len(reader.positions("dial")) == 1
    scene.add("wolf", state=State.ENRAGED, at=(20, -20))
    reader.run(1)
    assert reader.positions("dial") == []


def test_no_lesson_is_shown_while_she_faces_a_headliner():
    fight = HeadlinerFight("toad", "knockout.spared=true")
    reader = HudReader(fight, teaching=True)
    reader.run(2)
    assert reader.hud.tutorial.hint is None
    fight.put_witch(-100, 0)
    reader.run(0.5)
    assert reader.hud.tutorial.hint is not None


def test_a_sleepers_dream_is_not_told_while_she_faces_a_headliner():
    fight = HeadlinerFight("toad", "knockout.spared=true")
    sleeper = fight.add_legend()
    fight.put_witch(*fight.from_bed(sleeper, 5))
    fight.creature.put_at(fight.witch.x + 300, fight.witch.y)
    assert legend_caption(fight.game, fight.witch) is not None
    fight.creature.put_at(fight.witch.x + 20, fight.witch.y)
    fight.wait(0.2)
    assert legend_caption(fight.game, fight.witch) is None


def text_among(reader, legends):
    """Plays for a second with legends in these boxes, and gives the place of every glyph."""
    for _ in range(10):
        reader.run(0.1)
        projection = Projection(reader.witch.x, reader.witch.y, 10, (640, 360))
        reader.hud.draw(reader.painter, reader.frame_context(), projection, legends)
        quads = reader.painter.flush()
    sheets = [reader.frames_by_id.get(sprite, [None])[0] for sprite in quads["sprite"].tolist()]
    glyphs = quads[[sheet == sheet_keys.FONT for sheet in sheets]]
    return [(x - 320, 180 - y) for x, y, _ in glyphs["place"].tolist() if y >= 0]


def test_the_clock_and_a_banner_keep_off_a_legend_and_stay_on_the_screen(scene):
    def covering(glyphs):
        return [(x, y) for x, y in glyphs if legend.left < x < legend.right and y > legend.bottom]

    legend = CanvasBox(-60, 40, 60, 200)
    scene.land_wave()
    scene.put_witch(400, 0)
    reader = HudReader(scene)
    before = text_among(reader, [])
    after = text_among(reader, [legend])
    assert len(covering(before)) > 20
    assert covering(after) == []
    assert any(x > 200 and y > 140 for x, y in after)
    assert "Thepartysetsoff" in reader.text()


def test_a_banner_that_has_no_place_waits_for_one(scene):
    scene.land_wave()
    scene.put_witch(400, 0)
    reader = HudReader(scene)
    for _ in range(5):
        assert all(y < -120 or abs(x) > 200 for x, y in text_among(reader, [EVERYWHERE]))
    text_among(reader, [])
    assert "Thepartysetsoff" in reader.text()
