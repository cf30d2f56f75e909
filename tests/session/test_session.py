import pytest

from coven_rush.bots.registry import make_bot
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.intent import Button, CallItANight, Intent
from coven_rush.rules.state.game import Outcome
from coven_rush.rules.state.witch import Phase
from coven_rush.session.local_player import LocalPlayer
from coven_rush.session.night_result import NightResult
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.session import Session
from coven_rush.ui.preferences import Preferences
from coven_rush.view.world_view import WorldView

HALF_A_WINDOW = Viewport.fit(640, 720)


class ScriptedSource:
    """Gives its answers in turn, and then empty intents."""

    def __init__(self, *answers):
        self.answers = list(answers)

    def intent(self, game):
        return self.answers.pop(0) if self.answers else Intent()


@pytest.fixture
def game():
    game = NightSpec(123, load_tuning(), witches=2).new_game()
    for witch in game.witches:
        scene_setup.put_witch(game, witch, 0.0, 0.0)
    return game


def two_players(game):
    builders, preferences = [IntentBuilder(witch) for witch in game.witches], Preferences()
    session = Session(game, builders)
    world = WorldView(game, SpriteRegistry(), preferences.settings.look)
    return session, [LocalPlayer(session, builder, world, Preferences()) for builder in builders]


def play(session, players, frames, *controls):
    for _ in range(frames):
        for player, own_controls in zip(players, controls, strict=True):
            player.handle_input(own_controls, HALF_A_WINDOW)
        update = session.update(STEP_S)
        players[0].view.world.update(players[0].frame_context(), update.events, update.elapsed_s)
        for player, own_controls in zip(players, controls, strict=True):
            player.update(update, own_controls, HALF_A_WINDOW)


def test_two_local_players_each_fly_and_follow_their_own_witch(game):
    session, players = two_players(game)
    play(session, players, 120, Controls(move=(1, 0)), Controls(move=(-1, 0)))
    east, west = game.witches
    assert west.x < -10 < 10 < east.x
    for player in players:
        draw_list = player.draw(HALF_A_WINDOW)
        assert draw_list.projection.x == pytest.approx(player.witch.x, abs=8)
        assert len(draw_list.hud) > 0


def test_one_players_buttons_and_map_are_not_the_others(game):
    session, players = two_players(game)
    play(session, players, 1, Controls(gestures=(Gesture.MAP,)), Controls(pressed=Button.RISE))
    assert [witch.phase for witch in game.witches] == [Phase.GROUND, Phase.RISING]
    assert [player.hud.map.is_open for player in players] == [True, False]


def test_a_source_that_is_not_ready_holds_the_night_and_no_intent_or_command_is_lost(game):
    session = Session(
        game, [ScriptedSource(Intent(buttons=Button.RISE)), ScriptedSource(None, None)]
    )
    session.send(CallItANight())
    session.update(2 * STEP_S)
    assert (game.steps, game.party_over) == (0, False)
    session.update(STEP_S)
    assert (game.steps, game.party_over) == (1, True)
    assert game.witches[0].held == Button.RISE
    assert NightResult.of(game).outcome is Outcome.PARTY_OVER


def test_every_witch_needs_a_source(game):
    with pytest.raises(ValueError, match="2 witches, but 1"):
        Session(game, [ScriptedSource()])


def test_one_spec_gives_one_night_at_any_frame_rate():
    spec, results = NightSpec(5, load_tuning("rush")), []
    for hertz in (20, 144):
        session = Session(spec.new_game(), [make_bot("novice", 0, spec.seed)])
        for _ in range(5 * hertz):
            session.update(1 / hertz)
        results.append(NightResult.of(session.game))
    assert results[0] == results[1]
    assert results[0].steps == 300
