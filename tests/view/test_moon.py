"""The moon's path across the sky."""

from coven_rush.view.moon import current_moon

HIDDEN_WITHIN = 0.48
"""Half the HUD clock's width plus the moon's radius, in `sky_position`, on a canvas 640 wide."""


def test_the_moon_crosses_the_whole_sky_and_is_soon_past_the_clock(scene):
    game, places = scene.game, []
    for wave in range(game.tuning.dawn.last_wave + 2):
        game.waves = wave
        places.append(current_moon(game).sky_position)
    assert places == sorted(places)
    assert (places[0], places[-1]) == (-1, 1)
    assert sum(abs(across) < HIDDEN_WITHIN for across in places) <= 2
