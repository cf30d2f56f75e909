import pytest
from support.free_nights import free_night
from support.tour_nights import tour_game

from coven_rush.content.ui.player_settings import Assists
from coven_rush.input.controls_snapshot import Controls
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button


@pytest.mark.parametrize("on_tour", [True, False])
def test_only_on_the_tour_does_a_wave_stop_her_hurrying_until_she_presses_again(on_tour):
    game = tour_game("bluebell-ey") if on_tour else free_night(1, "rush", ["island.areas=14"])
    scene_setup.put_witch(game, game.witches[0], 0, 0)
    builder = IntentBuilder(game.witches[0])

    def hurries(**buttons):
        builder.handle_input(Controls(**buttons), game, None, Assists())
        return bool(builder.intent(game).buttons & Button.HURRY)

    assert hurries(held=Button.HURRY, pressed=Button.HURRY)
    scene_setup.land_wave(game)
    assert [hurries(held=Button.HURRY) for _ in range(2)] == [not on_tour] * 2
    assert not hurries()
    assert hurries(held=Button.HURRY, pressed=Button.HURRY)
