"""Home's health and the stars in reach are always on the HUD, and home's fall is told."""

from support.hud_reader import HudReader

from coven_rush.gfx.colour import WHITE
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.ui.hud.night_status import BAR_PX, night_status

RUINOUS = 1e6


def test_homes_bar_falls_with_its_speakers_and_keeps_a_sliver_to_the_last(scene):
    scene.land_wave()
    game, widths = scene.game, []
    for speakers in (game.speakers[:6], game.speakers[6:-1]):
        for speaker in speakers:
            batter(game, speaker, RUINOUS)
        widths.append(night_status(game, scene.witch).health_px)
    game.speakers[-1].health = 0.01
    assert [widths[0], night_status(game, scene.witch).health_px] == [BAR_PX // 2, 1]


def test_a_star_goes_out_when_a_loss_puts_it_out_of_reach(scene):
    systems = [scene.land_wave() for _ in range(6)]
    hud_reader, lit = HudReader(scene), []
    for system in systems[:4]:
        batter(scene.game, system, RUINOUS)
        hud_reader.run(0.3)
        lit.append(sum(tuple(tint) == WHITE for tint in hud_reader.quads_of("star")["tint"]))
    assert lit == [3, 3, 3, 2]


def test_homes_fall_has_a_banner_and_stays_in_the_corner(scene):
    scene.land_wave()
    scene.step()
    scene.events = []
    hud_reader = HudReader(scene)
    for speaker in scene.game.speakers:
        batter(scene.game, speaker, RUINOUS)
    hud_reader.run(0.5)
    assert "Homehasfallen" in hud_reader.text()
    hud_reader.run(15)
    assert "Homehasfallen" not in hud_reader.text()
    assert "fallen" in hud_reader.text()
