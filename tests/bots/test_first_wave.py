import pytest
from support.tour_nights import tour_game

from coven_rush.tools.simulation import Simulation


@pytest.mark.parametrize(("bot", "seed"), [("idle", 1), ("inviter", 1), ("champion", 9003)])
def test_no_bot_leaves_the_first_wave_waiting_for_ever(bot, seed):
    """The champion of this seed posts no guard, and comes to rest in a sleeper's circle."""
    simulation = Simulation(tour_game("hazel-holm", seed), bot, waves=1, minutes=15)
    list(simulation.run())
    assert simulation.game.waves == 1
