"""What the HUD says and where it points."""

import math
from itertools import combinations

import pytest
from glade import Glade

from coven_rush.content.font import font
from coven_rush.drawing import sheets
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.projection import NARROWEST_PX, Projection
from coven_rush.drawing.sprite import Frame
from coven_rush.rules import ley_line, staging
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.hints import TIPS, Hints
from coven_rush.ui.news import STORIES
from coven_rush.ui.pen import Pen, text_width
from coven_rush.ui.pointers import BADGE_GAP_PX, Pointer, draw_pointers
from coven_rush.ui.prompts import legend_caption, spoken, use_prompt
from coven_rush.view.moment import Moment


def badges(glade, frame, sheet=sheets.ICONS, more=()):
    """Where an icon is drawn, in pixels right of and above the picture's middle."""
    book = SpriteBook()
    pen, projection = Pen(book), Projection(glade.witch.x, glade.witch.y, 10, (640, 360))
    draw_pointers(pen, Moment(glade.game, 1.0, 0.0), projection, list(more))
    rows = pen.take()
    places = rows["place"][rows["sprite"] == book.number(sheet, frame)]
    return [(x - 320, 180 - y) for x, y, _ in places.tolist()]


def test_the_note_points_at_the_pulse_once_the_ring_is_up(glade):
    assert badges(glade, Frame("note")) == []
    staging.finish_boot(glade.game)
    glade.wait(1)
    pulse = ley_line.pulse_position(glade.game)
    ((right, up),) = badges(glade, Frame("note"))
    way = math.atan2((pulse.y - glade.witch.y) / 2, pulse.x - glade.witch.x)
    assert math.atan2(up, right) == pytest.approx(way, abs=0.02)


def test_a_pointer_leads_to_her_hat(glade):
    for _ in range(3):
        hit_witch(glade.game, glade.witch)
    glade.put_witch(100, 0)
    ((right, up),) = badges(glade, Frame("hat"))
    assert (right < -250, up) == (True, 0)


def test_a_restless_legend_has_an_alarm_that_shows_its_kind(glade):
    legend = glade.add_legend("stag", kin=False)
    glade.look_away()
    assert badges(glade, Frame("stag"), sheets.SIGILS) == []
    staging.make_restless(glade.game, legend)
    assert len(badges(glade, Frame("stag"), sheets.SIGILS)) == 1


def test_pointers_to_one_place_do_not_cover_each_other(glade):
    crowd = [Pointer(glade.witch.x + 200, glade.witch.y + 90, "heart", (1, 1, 1))] * 4
    places = badges(glade, Frame("heart"), more=crowd)
    assert len(places) == 4
    assert min(math.dist(*pair) for pair in combinations(places, 2)) >= BADGE_GAP_PX


def test_she_is_warned_before_she_leashes_the_last_native(glade):
    legend = glade.add_legend(kin=False)
    glade.add(glade.area.species, state=State.HAPPY, at=(2, 0))
    prompt, warning = use_prompt(glade.game, glade.witch)
    assert ("leash" in prompt, "last" in warning) == (True, True)
    glade.add_kin(legend)
    assert use_prompt(glade.game, glade.witch) == (prompt, "")


def test_a_sleeper_says_whom_it_wants_and_what_it_gives(glade):
    legend = glade.add_legend("stag")
    legend.dream = Dream("pine-marten", Level.ADULT)
    assert legend_caption(glade.game, glade.witch) == []
    glade.put_witch(*glade.from_bed(legend, 10))
    wants, gives = legend_caption(glade.game, glade.witch)
    assert "an *adult pine marten*" in wants
    assert "pierce" in gives


def test_the_hints_walk_her_from_finding_an_animal_to_parking_it(glade):
    hints, hare = Hints(), glade.add("hare", Level.BABY, at=(90, 0))

    def hint():
        glade.wait(0.5)
        hints.notice(glade.events, glade.game)
        return hints.hint(glade.game)

    assert hint().toward is hare
    glade.put_witch(80, 0)
    assert "throw" in hint().words
    glade.land_letters(hare, 4)
    assert "leash" in hint().words
    staging.leash(glade.game, glade.witch, hare)
    assert "puts a sigil down" in hint().words
    glade.tap(Button.USE)
    assert "Kin" in hint().words


def test_she_is_told_who_will_gatecrash_the_next_wave():
    glade = Glade(
        "waves.gatecrashers_per_wave=1", "waves.interval_s=10", "waves.gatecrasher_delay_s=0"
    )
    glade.look_away()
    glade.land_wave()
    glade.wait(3)
    forecast, before = Hints().hint(glade.game).words, len(glade.game.creatures)
    glade.wait(8)
    first, second = glade.game.creatures[before:]
    assert f"2 x {spoken(glade.game.species[first.breed.species])}" in forecast
    assert second.breed.species == first.breed.species


def test_she_is_told_why_hurry_does_nothing(glade):
    glade.add("boar", state=State.ENRAGED, at=(60, 0))
    glade.step(hold=Button.HURRY)
    assert "enraged" in Hints().hint(glade.game).words


def test_every_line_is_in_the_font_and_fits_the_narrowest_picture():
    longest = {"wave": 196, "place": "honeysuckle tangle", "species": "stag beetle"}
    for line in [*TIPS.values(), *(detail.format_map(longest) for _, detail in STORIES.values())]:
        assert set(line) <= {" ", *font().glyphs}
        assert text_width(line) < NARROWEST_PX
    for headline, _ in STORIES.values():
        assert text_width(headline.format_map(longest), large=True) < NARROWEST_PX
