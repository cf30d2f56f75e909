"""Runs a HUD over a `RulesScene`, and reads back what it draws."""

from coven_rush.assets.generators import bake
from coven_rush.content.ui.player_settings import DisplaySettings, Settings
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls_snapshot import Controls
from coven_rush.ui.hud.hud import Hud
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.view.frame_context import FrameContext

SHEETS = {key: bake(key) for key in (sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS)}
IDLE = Controls()


class HudReader:
    """One witch's HUD, with methods that step the scene and find what is drawn."""

    def __init__(
        self, scene, *, teaching=False, captions=False, witch=None, canvas_size=(640, 360)
    ):
        self.scene, self.sprites = scene, SpriteRegistry()
        self.witch = witch or scene.witch
        self.preferences = Preferences(Settings(display=DisplaySettings(captions=captions)))
        self.hud = Hud(self.preferences, KnownDreams(), teaching=teaching)
        self.painter = Painter(self.sprites)
        self.canvas_size = canvas_size
        self.frames_by_id = {}
        for key, sheet in SHEETS.items():
            for frame_key, sprite in sheet.items():
                self.frames_by_id[self.sprites.sprite_id(key, frame_key)] = key, frame_key, sprite
        self.run(0.02)

    def frame_context(self):
        game = self.scene.game
        return FrameContext(game, self.witch, 1.0, game.seconds, settings=self.preferences.settings)

    def run(self, seconds, controls=IDLE):
        for _ in range(round(seconds * 60)):
            self.scene.step()
            events, self.scene.events = self.scene.events, []
            self.update(events, controls)

    def update(self, events, controls):
        frame = self.frame_context()
        self.hud.handle_events(events, frame, controls)
        self.hud.update_map(frame, controls, self.canvas_size, 1 / 60, keys_pan=True)

    def quads(self):
        witch = self.witch
        self.hud.draw(
            self.painter, self.frame_context(), Projection(witch.x, witch.y, 10, self.canvas_size)
        )
        return self.painter.flush()

    def quads_of(self, name, frame=0, sheet=sheet_keys.ICONS):
        rows = self.quads()
        return rows[rows["sprite"] == self.sprites.sprite_id(sheet, FrameKey(name, frame))]

    def positions(self, name, sheet=sheet_keys.ICONS):
        """Where a sprite is drawn, in pixels right of and above the canvas's centre."""
        width, height = self.canvas_size
        positions = self.quads_of(name, sheet=sheet)["place"].tolist()
        return [(x - width / 2, height / 2 - y) for x, y, _ in positions]

    def text(self):
        """All the text that is drawn, without its spaces."""
        drawn = (self.frames_by_id.get(sprite_id) for sprite_id in self.quads()["sprite"].tolist())
        return "".join(each[1].pose for each in drawn if each and each[0] == sheet_keys.FONT)


def besiege_thirty(scene):
    """Lands thirty waves, and marks every soundsystem as just hit."""
    for _ in range(30):
        scene.land_wave()
    scene.step()
    for system in scene.game.soundsystems:
        system.hit_at = scene.game.steps
    scene.events = []
