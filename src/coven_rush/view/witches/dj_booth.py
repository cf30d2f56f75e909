"""The treehouse's booth, where she casts the spell and DJs."""

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import lights
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import ramp
from coven_rush.view.effects.particles import Particles
from coven_rush.view.frame_context import Moment
from coven_rush.view.primitives import draw_ripple
from coven_rush.view.scene_builder import Stage

SPELL = rgb("#ff9cb0")
SPELL_LAMP = (0.0, -2.0, 2.0)
SPELL_STRENGTH = 1.6
SPELL_REACH_M = 16.0
SPELL_FADE_S = 1.2


def draw_booth_magic(stage: Stage, moment: Moment, witch: Witch, particles: Particles) -> None:
    """She draws the spell in and lets it fly. Then sparkles, and later notes, rise as she DJs."""
    game, seconds, sparkles = moment.game, moment.seconds, party().sparkles
    if witch.phase is Phase.AT_DECKS and not game.party_over:
        booth = booth_place(stage, moment)
        particles.loop(sparkles.decks, booth, seconds)
        particles.loop(sparkles.notes, booth, seconds, bool(game.speakers))

    # The clock starts with the cast.
    cast_s = game.tuning.boot.cast_s
    flown_s = moment.since(0) - cast_s
    if witch.phase is Phase.WAITING or flown_s > sparkles.spell.life_s:
        return
    booth = booth_place(stage, moment)
    gathered = ramp(flown_s, -cast_s - 0.5, 0.0) * ramp(flown_s, SPELL_FADE_S, 0.0)
    glow = scaled(SPELL, SPELL_STRENGTH * gathered)
    stage.lights.append(lights(booth + SPELL_LAMP, glow, SPELL_REACH_M))
    if flown_s < 0:
        particles.loop(sparkles.gathering, booth, seconds, gathered)
        return
    particles.show(sparkles.spell, booth, flown_s)
    if flown_s < SPELL_FADE_S:
        draw_ripple(stage, booth, SPELL_REACH_M, SPELL, flown_s / SPELL_FADE_S)


def booth_place(stage: Stage, moment: Moment) -> Floats:
    """Where her feet are."""
    treehouse = moment.game.island.treehouse
    right, down = np.nan_to_num(stage.book.anchor("dj", stage.prop("treehouse", "back")))
    height = -down / (stage.scale * HEIGHT_SQUASH)
    return np.array([treehouse.x + right / stage.scale, treehouse.y, height])
