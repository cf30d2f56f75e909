import signal

import pytest

from coven_rush.app.ctrl_c import ctrl_c_held


@pytest.fixture(autouse=True)
def terminal():
    """Whatever a shell starts in the background inherits a deafness to Ctrl-C."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.parametrize("presses", [1, 2])
def test_the_first_waits_for_the_end_of_the_block_and_a_second_does_not(presses):
    survived = []
    with pytest.raises(KeyboardInterrupt), ctrl_c_held() as pressed:
        for _ in range(presses):
            signal.raise_signal(signal.SIGINT)
            survived.append(pressed.is_set())
    assert survived == [True]


def test_after_the_block_it_is_raised_at_once_again():
    with ctrl_c_held() as pressed:
        assert not pressed.is_set()
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def test_a_game_that_was_started_deaf_to_it_stays_deaf():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with ctrl_c_held() as pressed:
        signal.raise_signal(signal.SIGINT)
        assert not pressed.is_set()
