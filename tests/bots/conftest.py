import pytest

from coven_rush.bots.registry import make_bot
from coven_rush.rules.step import step


@pytest.fixture
def let_play():
    """Has a bot for each witch play in a scene, for so many seconds or until something holds."""

    def play(scene, name, seconds, until=lambda: False):
        game = scene.game
        bots = [make_bot(name, witch.id, seed=1) for witch in game.witches]
        began = game.steps
        intents = []
        while game.seconds_since(began) < seconds and not until():
            intents.append([bot.intent(game) for bot in bots])
            scene.events += step(game, intents[-1])
        return [each[0] for each in intents]

    return play
