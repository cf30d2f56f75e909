import pytest

from coven_rush.content.loading import to_record
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.font import MISSING_GLYPH, font
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types, free_area_types
from coven_rush.content.world.buffs import Buff, Modifiers, buffs
from coven_rush.content.world.favours import favours


def test_every_species_has_a_buff_of_its_own():
    assert buffs().keys() == {area.species.name for area in area_types().values()}
    assert len({buff.gives for buff in buffs().values()}) == len(buffs())
    assert len({buff.name for buff in buffs().values()}) == len(buffs())


def test_no_cap_cuts_into_a_buff_that_is_held_alone():
    caps = load_tuning().buff_caps
    assert all(Modifiers().plus(buff.gives, caps) == buff.gives for buff in buffs().values())


def test_no_cap_cuts_into_a_free_nights_first_set_of_buffs():
    caps, total = load_tuning().buff_caps, Modifiers()
    for area in free_area_types(area_types()).values():
        buff = buffs()[area.species.name]
        before, total = total, total.plus(buff.gives, caps)
        assert sum(total.values()) - sum(before.values()) == pytest.approx(sum(buff.gives.values()))
    for favour in favours().values():
        total = total.plus(favour.gives, caps)
    assert all(total.values()), "no buff or favour uses one of the modifiers"


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"gives": {"bounce": 1}}, "Did you mean bounces"),
        ({"gives": {"bounces": 99}}, "gives.bounces must be a whole number from 0 to 32"),
        ({"says": "Two\nlines"}, r"says has '\\n' \(U\+000A\), which the game's font lacks"),
        ({"name": "Skim ✓"}, r"name has '✓' \(U\+2713 check mark\)"),
        ({"name": "S" * 19}, "name must be from 1 to 18 characters long"),
    ],
)
def test_a_bad_buff_is_refused_by_name(fault, message):
    with pytest.raises(UserError, match=message):
        to_record({"name": "Skim", "says": "Bounces", "gives": {}} | fault, Buff, "buffs.toml")


@pytest.mark.parametrize(
    "says",
    [
        "Robber\u2019s “luck” \u2013 or \u2018skill\u2019—who knows…",
        "«\u00a0Très\u202fbon\u00a0» non\u2011stop",
        "".join(map(chr, range(0xC0, 0xE0))),
        "".join(map(chr, range(0xE0, 0x100))),
    ],
)
def test_what_a_word_processor_types_is_taken_and_drawn(says):
    buff = to_record({"name": "Skim", "says": says, "gives": {}}, Buff, "buffs.toml")
    assert MISSING_GLYPH not in map(font().glyph_for, buff.says)
