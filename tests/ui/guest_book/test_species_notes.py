"""The guest book's words about a species follow from its data."""

from typing import get_args, get_type_hints

import pytest

from coven_rush.content.ui.font import font
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.content.world.areas import Species
from coven_rush.content.world.attacks import AnswerName, ApproachName, MoveName
from coven_rush.ui.guest_book.guests import guests
from coven_rush.ui.guest_book.species_notes import how_it_fights, how_to_answer, trait_notes
from coven_rush.ui.guest_book.writing import filled_lines
from coven_rush.ui.painter import text_width


def species_named(name):
    return next(guest.species for guest in guests() if guest.name == name)


def test_whatever_a_pack_may_name_has_words():
    texts = guest_book_texts()
    traits = get_args(get_args(get_type_hints(Species)["traits"])[0])
    tables = texts.moves, texts.approaches, texts.answers, texts.traits
    names = get_args(MoveName), get_args(ApproachName), get_args(AnswerName), traits
    assert [set(table) for table in tables] == [set(each) for each in names]
    for table in tables:
        font().check_text("words", "".join(table.values()))


def test_no_two_species_fight_in_the_same_words():
    assert len({how_it_fights(guest.species) for guest in guests()}) == len(guests())


@pytest.mark.parametrize(
    ("name", "true", "untrue"),
    [
        ("stag", "Two attack together", "swerves"),
        ("woodlouse", "It swerves hard after you", "hardly turn"),
        ("ram", "It can hardly turn", "rolls"),
        ("spider", "*shoots* from far off. A hit slows you", "trail"),
        ("snail", "Its trail slows you", "A hit slows"),
        ("polar-bear", "leaving frost", "slime"),
        ("phoenix", "shedding embers", "slides"),
        ("wyrm", "breathes *fire*", "beam"),
        ("wolf", "Its pack rings you round, and each *lunges* from close by", "hardly turn"),
    ],
)
def test_a_remark_is_made_only_of_an_attack_that_it_is_true_of(name, true, untrue):
    assert true in how_it_fights(species_named(name))
    assert untrue not in how_it_fights(species_named(name))


def test_the_answer_and_the_traits_are_the_species_own():
    bat = species_named("bat")
    assert "Wait it out" in how_to_answer(bat)
    assert [note.partition(":")[0] for note in trait_notes(bat)] == ["*Flier", "*Swarm"]


def test_species_come_in_the_order_of_the_tour():
    places = list(dict.fromkeys(guest.places[0] for guest in guests()))
    assert places[:3] == ["Hazel Holm", "Bluebell Ey", "The Fens"]
    assert guests()[0].name == "hedgehog"


def test_red_ink_carries_over_a_line_break_and_an_endless_word_is_cut_short():
    assert filled_lines("so *get behind* it", text_width("behind") + 1) == (
        "so *get*",
        "*behind*",
        "it",
    )
    (line,) = filled_lines("m" * 100, 60)
    assert line.endswith("…")
    assert text_width(line) <= 60
