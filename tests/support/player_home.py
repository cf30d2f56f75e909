"""A player's folder, in which nights are played with no window."""

from support.sample_nights import SAMPLES, brief_game

from coven_rush.rules.intent import Button, Intent
from coven_rush.session import autosaver as autosaver_module
from coven_rush.session.autosaver import Autosaver
from coven_rush.storage.nights.container_format import SAVE

UNDAMAGED_SAVE = (SAMPLES / f"format-{SAVE.version}.save").read_bytes()
"""The bytes of an undamaged save."""
UP_AND_AWAY = Intent(buttons=Button.CAST, move_y=-10)


def fly(game, step, steps, *last_commands):
    for count in range(1, steps + 1):
        step(game, [UP_AND_AWAY], last_commands if count == steps else ())
    return game


class PlayerHome:
    def __init__(self, folder, monkeypatch):
        monkeypatch.setenv("COVEN_RUSH_HOME", str(folder))
        # Otherwise a slow machine would save more often than the tests expect.
        monkeypatch.setattr(autosaver_module, "monotonic", lambda: 100.0)
        self.folder = folder
        # The names that the first release gave its one saved night.
        self.latest = folder / "saves" / "autosave.save"
        self.previous = folder / "saves" / "autosave-previous.save"
        self.warnings = []

    def autosaver(self):
        return Autosaver(self.warnings.append)

    def holds(self, latest, previous=UNDAMAGED_SAVE):
        """Writes the two copies of one saved night."""
        self.latest.parent.mkdir()
        self.latest.write_bytes(latest)
        self.previous.write_bytes(previous)

    def files(self, folder):
        return sorted((self.folder / folder).glob("*"))

    def saved_bytes(self):
        return [path.read_bytes() for path in self.files("saves")]

    def nights(self):
        with self.autosaver() as autosaver:
            return autosaver.saved_nights()

    def play(self, steps, *last_commands, is_human=True, seed=1):
        game = brief_game(seed)
        with self.autosaver() as autosaver:
            return fly(game, autosaver.begin_night(game, is_human=is_human), steps, *last_commands)

    def play_on(self, steps, index=0):
        """Continues a saved night, by default the newest."""
        with self.autosaver() as autosaver:
            game = autosaver.resume(autosaver.saved_nights()[index]).game
            return fly(game, autosaver.begin_night(game), steps)

    def resume(self):
        return self.play_on(0)
