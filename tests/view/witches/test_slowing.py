"""A slowed witch shows it."""

from support.drawn_scenes import builder_at, frame_of

from coven_rush.rules.witch.hits import slow_witch
from coven_rush.view.witches.slowing import draw_slowing


def test_goo_clings_to_her_only_while_she_is_slowed(scene):
    def shows_goo():
        builder, witch = builder_at(scene.witch), scene.witch
        draw_slowing(builder, frame_of(scene.game), witch, (witch.x, witch.y, 0.0))
        return builder.icon("slowed") in builder.overlays.batch()["sprite"]

    slow_witch(scene.game, scene.witch, 0.5, 30)
    assert shows_goo()
    scene.wait(0.6)
    assert not shows_goo()
