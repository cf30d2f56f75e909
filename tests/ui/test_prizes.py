"""Every prize can be named and drawn."""

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.next_prizes import all_prizes
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.ui.icons import icons
from coven_rush.ui.prizes import prize_face, prize_icon


def test_each_has_a_title_and_an_icon_of_its_own():
    prizes = {each.prize for each in all_prizes()} | {Prize("charm", name) for name in charms()}
    assert len({prize_face(prize).title for prize in prizes}) == len(prizes)
    assert len({icons()[prize_icon(prize)].frames for prize in prizes}) == len(prizes)
