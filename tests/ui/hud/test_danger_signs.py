"""The sign beside a witch who is about to be hit, and the arrows toward unseen hunters."""

from support.hud_reader import HudReader

from coven_rush.rules.state.creature import Activity, State


def test_the_sign_comes_before_the_hit_and_goes_when_she_is_out_of_the_way(scene):
    hud_reader = HudReader(scene)
    boar = scene.add("boar", state=State.ENRAGED, at=(14, 0))
    assert hud_reader.positions("warning") == []
    scene.until(lambda: boar.activity is Activity.LUNGE, within=8)
    hud_reader.run(0.07)
    assert len(hud_reader.positions("warning")) == 1
    assert scene.witch.hits_left == scene.game.tuning.hits.count
    scene.put_witch(0, -14)
    hud_reader.run(0.3)
    assert hud_reader.positions("warning") == []


def test_an_arrow_at_the_edge_shows_a_hunter_only_while_it_is_off_the_screen(scene):
    hud_reader = HudReader(scene, canvas_size=(420, 240))
    boar = scene.add("boar", state=State.ENRAGED, at=(24, 0))
    scene.until(lambda: boar.target is scene.witch, within=2)
    boar.ready_at = scene.game.steps + 600
    boar.put_at(scene.witch.x + 26, scene.witch.y)
    hud_reader.run(0.1)
    ((right, up),) = hud_reader.positions("alert")
    assert right > 180
    assert abs(up) < 10
    boar.put_at(scene.witch.x + 10, scene.witch.y)
    assert hud_reader.positions("alert") == []
