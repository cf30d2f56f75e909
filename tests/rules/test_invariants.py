"""Whatever the witches do and however the game is tuned, some things stay true."""

import math

import numpy as np
import pytest
from msgspec import inspect
from support.drawn_scenes import builder_at, frame_of
from support.game_comparison import restored_twin
from support.rules_scene import tuned

from coven_rush.content.tuning.tuning import Tuning, load_tuning
from coven_rush.content.world.rules_content import current_content
from coven_rush.gfx.colour import WHITE
from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.marks import live_beams, warnings
from coven_rush.rules.favours.offers import slots_used
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import Button, CallItANight, Intent
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.relic import Relic, Whereabouts
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.step import step
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.view.creatures.attack_zones import draw_attacks
from coven_rush.view.creatures.shown_creature import creatures_within
from coven_rush.view.creatures.status_icons import draw_status_icons
from coven_rush.view.effects.projectiles import ShownMissile, draw_projectiles
from coven_rush.view.witches.leashes import draw_leash

SMALL_ISLAND = ("island.areas=32",)
QUICK_WAVES = ("waves.interval_s=4", "waves.gatecrashers_per_wave=1", "waves.gatecrasher_delay_s=1")
QUICK_PARTY = ("headliners.waves=[1, 4]", "drop.throw_hype_share=0.3", "favours.buzz_per_s=1")
ISLAND_TABLES = ("island", "coast", "home", "route")
BUTTON_ODDS = {
    Button.THROW: 0.7,
    Button.USE: 0.4,
    Button.BLINK: 0.2,
    Button.CYCLE: 0.2,
    Button.DROP: 0.2,
    Button.HURRY: 0.1,
    Button.RISE: 0.05,
}
MAY_BECOME = {
    State.WILD: set(State),
    State.HAPPY: {State.HAPPY, State.LEASHED},
    State.LEASHED: {State.LEASHED},
    State.ENRAGED: {State.ENRAGED, State.HAPPY, State.LEASHED},  # Won back, after a drop.
}
# A legend's anger passes, and a happy one may be woken as a headliner.
LEGEND_MAY_BECOME = {
    **MAY_BECOME,
    State.ENRAGED: set(State),
    State.HAPPY: {State.HAPPY, State.ENRAGED},
}
LYING_DOWN = (Mood.ASLEEP, Mood.RESTLESS, Mood.WORN_OUT)
QUICK_LEGENDS = ("legends.look_s=1", "legends.restless_s=2", "legends.worn_out_s=3")
QUICK_LEGENDS += ("legends.breather_s=0.5", "levels.legend.health=60", "legends.party_letters=10")
# The quickest lunge with a hard shove behind it, or her flight over the treetops.
LONGEST_STRIDE_M = 3.5
A_HAIR = 1e-9
JUMPS = ("blink", "back_at_decks")


def crowded_game(seed, tuning, rng):
    """Witches on the ground at a legend's circle, with relics and buffs, in a mixed crowd."""
    game = new_game(seed, tuning, current_content(), witches=1 + seed % 4)
    stone = game.island.areas[game.island.route[4]].clearing
    for witch in game.witches:
        scene_setup.put_witch(game, witch, stone.x, stone.y)
    scene_setup.finish_boot(game)
    for rank in range(24):
        x, y = stone.x + rng.between(-20, 20), stone.y + rng.between(-20, 20)
        state = State.WILD if rank % 3 == 0 else State.HAPPY
        level = rng.pick([Level.BABY, Level.YOUNG, Level.ADULT])
        creature = scene_setup.add_creature(game, rng.pick(game.species), level, x, y, state)
        if rank % 3 == 1:
            scene_setup.leash(game, rng.pick(game.witches), creature)
    for relic in game.relics[: seed % 3]:
        scene_setup.take_relic(game, rng.pick(game.witches), relic)
    for witch in game.witches * 6:
        grant_buff(game, witch, rng.pick(game.species))
    for area in game.island.route[5:11]:
        scene_setup.banish_kin(game, game.legends[area])
    scene_setup.make_happy(game, game.legends[game.island.route[11]])
    return game


def random_intent(game, witch, rng):
    target = rng.pick(game.awake or [witch])
    buttons = sum(button for button, odds in BUTTON_ODDS.items() if rng.chance(odds))
    east = int(rng.between(-100, 100) + (target.x - witch.x) * 4)
    north = int(rng.between(-100, 100) + (target.y - witch.y) * 4)
    return Intent(east, north, int(target.x * 100), int(target.y * 100), buttons, rng.below(5))


def play_at_random(game, rng, rounds, stride_m=math.inf):
    for _ in range(rounds):
        intents = [random_intent(game, witch, rng) for witch in game.witches]
        states = [creature.state for creature in game.creatures]
        for _ in range(1 + rng.below(30)):
            step_without_teleporting(game, intents, stride_m)
        for was, creature in zip(states, game.creatures, strict=False):
            may_become = LEGEND_MAY_BECOME if creature.level is Level.LEGEND else MAY_BECOME
            assert creature.state in may_become[was]
        check(game)
        check_legends(game)
        check_party(game)


def step_without_teleporting(game, intents, stride_m):
    places = [(body, body.x, body.y) for body in (*game.creatures, *game.witches)]
    events = step(game, intents)
    jumped = [game.witches[it.subject] for it in events if it.kind.value in JUMPS]
    # A headliner skips the part of its march that nobody would see.
    jumped += [game.creatures[it.subject] for it in events if it.kind.value == "headliner_woke"]
    # At the afterparty, those out of sight are found in their beds.
    for body, x, y in [] if game.party_over else places:
        assert body.distance_to(x, y) <= stride_m or body in jumped


def check_legends(game):
    carried = [it for witch in game.witches for it in witch.carried if isinstance(it, Relic)]
    by_whereabouts = {
        place: [relic.id for relic in game.relics if relic.whereabouts is place]
        for place in Whereabouts
    }
    assert len(game.relics) == 6
    assert sorted(relic.id for relic in carried) == by_whereabouts[Whereabouts.CARRIED]
    woken = [headliner.legend for headliner in game.headliners]
    befriended = [one for one in game.legends.values() if one.befriended and one not in woken]
    given = len(by_whereabouts[Whereabouts.SPENT]) + 1  # One was staged.
    # A headliner may have had a relic before it woke.
    assert len(befriended) <= given <= len(befriended) + len(woken)
    for legend in game.legends.values():
        creature = legend.creature
        assert (creature.activity is Activity.ASLEEP) == (legend.mood in LYING_DOWN)
        assert (creature.state is State.ENRAGED) == (legend.mood in (Mood.ANGRY, Mood.HEADLINING))
        assert creature.about == (legend.mood in (Mood.ANGRY, Mood.HAPPY, Mood.HEADLINING))
        if legend.mood in LYING_DOWN:
            assert creature.distance_to(legend.bed.x, legend.bed.y) < 1


def check_party(game):
    tuning = game.tuning.favours
    for witch in game.witches:
        assert slots_used(game, witch) <= tuning.slots
        assert all(1 <= rank <= tuning.top_rank for rank in witch.favours.values())
        assert not witch.favours.keys() & set(witch.buffs)
        assert len(set(witch.offer)) == len(witch.offer)
        assert witch.offers_made <= game.party_level
    assert len(set(game.friends)) == len(game.friends)
    entranced = [one for one in game.creatures if one.activity is Activity.ENTRANCED]
    assert all(one.state is State.ENRAGED and one.level is not Level.LEGEND for one in entranced)
    assert all(not blow.headliner.won for blow in game.pattern_blows)
    # Restoring has checks of its own, and must never refuse what the rules have led to.
    assert fingerprint(restored_twin(game)) == fingerprint(game)


def check(game):
    leashed = [one for one in game.creatures if one.state is State.LEASHED and not one.leaving]
    assert sorted(one.id for one in game.leashed) == [one.id for one in leashed]
    for witch in game.witches:
        assert all(one.witch == witch.id and one.rune is None for one in witch.stack)
        assert (witch.hits_left == 0) == (witch.phase is Phase.KNOCKED_OUT)
        assert 0 <= witch.altitude <= 1
    awake = {creature.id for creature in game.awake}
    for one in game.creatures:
        assert 0 <= one.health <= one.breed.health
        assert 0 <= one.meter < one.breed.letters
        if one.id not in awake:
            # The snapshot relies on this to leave these fields out.
            assert (one.previous_x, one.previous_y) == (one.x, one.y)
            assert (one.velocity_x, one.velocity_y, one.shove_x, one.shove_y) == (0, 0, 0, 0)
            assert (one.target, one.siege) == (None, None)
    pulse = ley_line.pulse_position(game)
    figures, frame = [pulse.x, pulse.y], frame_of(game)
    for missile in (*game.letters, *game.shots):
        shown = ShownMissile(frame, missile)
        figures += [*shown.place, shown.age_s, shown.flown, missile.velocity_x, missile.velocity_y]
    for mark in (*warnings(game), *live_beams(game)):
        figures += [mark.from_x, mark.from_y, mark.to_x, mark.to_y, mark.radius, mark.progress]
    for waypoint in (waypoint for one in game.leashed for waypoint in one.way):
        figures += [waypoint.x, waypoint.y]
    assert all(map(math.isfinite, figures))
    for witch in game.witches:
        check_drawn(frame, builder_at(witch, width_m=200))


def check_drawn(frame, builder):
    for shown in creatures_within(frame, builder.projection.bounds()):
        one = shown.creature
        figures = [*shown.place, shown.speed, one.heading_x, one.heading_y, one.walked]
        assert all(map(math.isfinite, figures))
        draw_status_icons(builder, frame, shown)
    for one in frame.game.leashed:
        draw_leash(builder, frame, one, (frame.witch.x, frame.witch.y, 0.0), WHITE)
    draw_attacks(builder, frame)
    draw_projectiles(builder, frame)
    for writer in (builder.overlays, builder.strokes, builder.zones, builder.lights):
        assert np.isfinite(writer.batch().view(np.float32)).all()


def knobs(table=None, prefix=""):
    for field in (table or inspect.type_info(Tuning)).fields:
        if field.name in ISLAND_TABLES:
            continue
        if isinstance(field.type, inspect.StructType):
            yield from knobs(field.type, f"{prefix}{field.name}.")
        elif isinstance(field.type, inspect.BoolType):
            yield prefix + field.name, "false", "true"
        elif isinstance(field.type, inspect.VarTupleType):
            item = field.type.item_type
            choices = item.values if isinstance(item, inspect.LiteralType) else (item.ge, item.le)
            yield prefix + field.name, [choices[0]], [choices[-1]]
        elif field.type.ge is None:
            yield prefix + field.name, field.type.gt + A_HAIR, field.type.lt - A_HAIR
        else:
            yield prefix + field.name, field.type.ge, field.type.le


@pytest.mark.parametrize("seed", range(4))
def test_random_play_keeps_the_state_whole(seed):
    rng = random_stream(seed, "whims")
    game = crowded_game(
        seed, tuned("rush", *SMALL_ISLAND, *QUICK_WAVES, *QUICK_LEGENDS, *QUICK_PARTY), rng
    )
    play_at_random(game, rng, rounds=120, stride_m=LONGEST_STRIDE_M)
    assert game.headliners and any(witch.favours for witch in game.witches)
    assert any(witch.dropped_at != NEVER for witch in game.witches)
    step(game, [Intent()] * len(game.witches), [CallItANight()])
    play_at_random(game, rng, rounds=10)


@pytest.mark.parametrize("seed", range(10))
def test_no_tuning_in_range_breaks_the_rules(seed):
    rng = random_stream(seed, "extremes")
    # All at their least, all at their most, and then mixtures.
    odds_of_most = [0, 1][seed] if seed < 2 else 0.5
    settings = [
        f"{key}={most if rng.chance(odds_of_most) else least}" for key, least, most in knobs()
    ]
    # The crowd is kept small only so that the test is quick.
    thin = ["growth.first_babies=1", "growth.first_young=1", "growth.creatures_per_wave=0.1"]
    thin += ["waves.gatecrashers_per_wave=0.3"]
    game = crowded_game(seed, load_tuning("rush", None, [*SMALL_ISLAND, *settings, *thin]), rng)
    scene_setup.land_wave(game)
    play_at_random(game, rng, rounds=8)
    assert fingerprint(game)
