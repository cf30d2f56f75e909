"""Measures the slowest frame while each screen and menu is first opened, and closed again."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from coven_rush.app.application import Application
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.render.skip_draw_calls import skip_draw_calls
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.intent import Button
from coven_rush.rules.state.witch import Phase
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.night_screen import NightScreen
from coven_rush.screens.screen import ScreenStack
from coven_rush.tools.bench.driver import BenchDriver
from coven_rush.tools.bench.flight_frame_times import DISPLAY_HZ, PYTHON_PHASES
from coven_rush.tools.bench.game_process import run_game_process, temporary_home
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch
from coven_rush.tools.staged_scenes.registry import stage_scene
from coven_rush.ui.bedroom.look_rows import ItemHeader
from coven_rush.ui.bedroom.main_menu import BedroomLink
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.menus.pause import NightExit
from coven_rush.ui.widgets.button_rows import LinkRow
from coven_rush.ui.widgets.colour_picker import ColourPicker
from coven_rush.ui.widgets.menu import Menu

ControlScript = Iterator[Controls]
"""Yields the controls of each frame."""

FRAMES_AFTER_PRESS = 4
RESULTS_FRAMES = 200
SETTLING_FRAMES = 45
"""Long enough for the map to be painted and fade in, or for the camera to finish a zoom."""
LOADING = "loading"
"""Frames in which the bedroom says that it is loading. They are reported, but have no budget."""
STAGING = "staging"
"""Frames that jump to the late night, as no player can. They are not reported."""


class ScreensDriver(BenchDriver):
    def __init__(self, application: Application, bedroom_screen: BedroomScreen) -> None:
        super().__init__(application, bedroom_screen)
        self._cpu_times: dict[str, Stopwatch] = defaultdict(Stopwatch)
        self._activity = STAGING
        """The name that the frame in progress is timed under."""
        self._script = self._tour()

    def run(self) -> None:
        with skip_draw_calls():
            self.application.run(ScreenStack(self), DISPLAY_HZ)

    def drive(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        phases = [self.application.timing.latest[phase] for phase in PYTHON_PHASES]
        self._cpu_times[self._activity].laps_s.append(sum(phase.cpu_s for phase in phases))
        if scripted := next(self._script, None):
            super().drive(STEP_S, scripted, viewport)
        else:
            self.finished = True
            self.send_results(metrics=self._metrics(), done=1)

    def _metrics(self) -> BenchMetrics:
        slowest = {name: times.slowest_ms for name, times in self._cpu_times.items()}
        del slowest[STAGING]
        slowest_ms = max(ms for name, ms in slowest.items() if name != LOADING)
        return {"slowest_ms": slowest_ms, **{f"{name}_ms": ms for name, ms in slowest.items()}}

    def _tour(self) -> ControlScript:
        yield from self._load()
        yield from self._tour_bedroom()
        yield from self._visit_linked_screens()
        self._activity = "cast"
        yield from _press(Gesture.CONFIRM)
        while not (night := self.night):
            yield Controls()
        yield from _wait_until(lambda: self.bedroom_screen.bedroom.scroll.is_finished)
        self.send_results(done=0.5)
        yield from self._stage_late_night(night)
        yield from self._tour_night(night)
        yield from self._end_night(night)
        yield from self._load()

    def _load(self) -> ControlScript:
        self._activity = LOADING
        yield from _wait_until(lambda: not self.loading)

    def _tour_bedroom(self) -> ControlScript:
        bedroom = self.bedroom_screen.bedroom
        self._activity = "bedroom"
        yield from _press(Gesture.LEFT)
        creator = bedroom.panels.creator.menu
        for header in _labels(creator, ItemHeader):
            yield from _choose(creator, header)
            for picker in _labels(creator, ColourPicker)[:1]:
                yield from _choose(creator, picker)
                yield from _press(Gesture.BACK)
            yield from _press(Gesture.BACK)
        yield from _press(Gesture.MAP)
        yield from _tour_settings(bedroom.options.menu, bedroom.options.pages)
        yield from _choose(bedroom.options.menu, "Night code")
        for _ in range(2):
            yield from _press(Gesture.BACK)

    def _visit_linked_screens(self) -> ControlScript:
        for link in BedroomLink:
            self._activity = link.name.lower()
            self.bedroom_screen.bedroom.options.follow(link)
            yield from _press(frames=SETTLING_FRAMES)
            yield from _press(Gesture.BACK)

    def _stage_late_night(self, night: NightScreen) -> ControlScript:
        self._activity = STAGING
        # She stands in a siege, and a knockout would send her home.
        self.application.preferences.set("assists.no_knockouts", True)
        stage_scene(night.game, "late")
        night.game.events = []
        yield from _press(frames=SETTLING_FRAMES)
        night.player.view.nearby.streamer.generate_pending()
        yield from _press(frames=SETTLING_FRAMES)
        yield from _wait_until(lambda: self.frame_complete)

    def _tour_night(self, night: NightScreen) -> ControlScript:
        self._activity = "map"
        for _ in range(2):
            yield from _press(Gesture.MAP, frames=SETTLING_FRAMES)
        self._activity = "pause"
        yield from _press(Gesture.PAUSE)
        yield from _tour_settings(night.menus.pages.top.menu, night.menus.pages)
        yield from _press(Gesture.BACK)
        self._activity = "tuning"
        for _ in range(2):
            yield from _press(Gesture.TUNING_PANEL)
        self._activity = "performance"
        for visible in (True, False):
            self.application.performance.visible = visible
            yield from _press()
        self._activity = "zoom"
        for gesture in (Gesture.ZOOM_OUT, Gesture.ZOOM_IN):
            yield from _press(gesture, frames=SETTLING_FRAMES)
        for name, phase in (("rise", Phase.ALOFT), ("landing", Phase.GROUND)):
            self._activity = name
            while night.player.witch.phase is not phase:
                is_steady = night.player.witch.phase in (Phase.ALOFT, Phase.GROUND)
                yield Controls(pressed=Button.RISE if is_steady else 0)
            yield from _press(frames=SETTLING_FRAMES)

    def _end_night(self, night: NightScreen) -> ControlScript:
        pages = night.menus.pages
        self._activity = "ending"
        yield from _press(Gesture.PAUSE)
        # Once in the pause menu, and once to confirm it.
        for _ in range(2):
            yield from _choose(pages.top.menu, NightExit.CALL_IT_A_NIGHT.value)
        yield from _press(frames=SETTLING_FRAMES)
        # The results open, play out and close, and then the pause menu opens.
        yield from _press(Gesture.PAUSE, frames=RESULTS_FRAMES)
        yield from _press(Gesture.BACK)
        yield from _press(Gesture.PAUSE)
        self._activity = "return"
        yield from _choose(pages.top.menu, NightExit.ANOTHER_NIGHT.value, frames=0)
        yield Controls()


def _tour_settings(menu: Menu, pages: PageStack) -> ControlScript:
    yield from _choose(menu, "Settings")
    for link in _labels(pages.top.menu, LinkRow):
        yield from _choose(pages.top.menu, link)
        yield from _press(Gesture.BACK)
    yield from _press(Gesture.BACK)


def _labels(menu: Menu, row_type: type) -> list[str]:
    return [row.label for row in menu.rows if isinstance(row, row_type)]


def _choose(menu: Menu, label: str, frames: int = FRAMES_AFTER_PRESS) -> ControlScript:
    menu.focus = {row.label: row for row in menu.rows}[label]
    yield from _press(Gesture.CONFIRM, frames=frames)


def _press(*gestures: Gesture, frames: int = FRAMES_AFTER_PRESS) -> ControlScript:
    """One frame with the gestures, and then that many frames with none."""
    yield Controls(gestures=gestures)
    yield from [Controls()] * frames


def _wait_until(is_done: Callable[[], bool]) -> ControlScript:
    while not is_done():
        yield Controls()


def time_screens(seed: int, report: ReportProgress) -> BenchMetrics:
    with temporary_home() as home:
        metrics: BenchMetrics = run_game_process("screens", seed, home, report)["metrics"]
    return metrics
