import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coven_rush.rules import maths

angles = st.floats(-1000, 1000)
metres = st.integers(-5_000_000, 5_000_000).map(lambda millimetres: millimetres / 1000)


@given(angles)
def test_sine_and_cosine_agree_with_the_library(angle):
    assert maths.sin(angle) == pytest.approx(math.sin(angle), abs=1e-10)
    assert maths.cos(angle) == pytest.approx(math.cos(angle), abs=1e-10)


@given(metres, metres)
def test_the_angle_and_length_of_a_vector_agree_with_the_library(x, y):
    assert maths.atan2(y, x) == pytest.approx(math.atan2(y, x), abs=1e-10)
    assert maths.length(x, y) == pytest.approx(math.hypot(x, y))


@given(angles)
def test_a_wrapped_angle_points_the_same_way_within_half_a_turn(angle):
    wrapped = maths.wrap_angle(angle)
    assert abs(wrapped) <= math.pi + 1e-9
    assert math.remainder(wrapped - angle, math.tau) == pytest.approx(0, abs=1e-9)


def test_clamp_holds_a_value_between_its_bounds():
    assert [maths.clamp(value, 1.0, 3.0) for value in (0.0, 2.0, 4.0)] == [1, 2, 3]


def test_lerp_goes_from_start_to_end():
    assert [maths.lerp(2.0, 6.0, fraction) for fraction in (0.0, 0.25, 1.0)] == [2, 3, 6]
