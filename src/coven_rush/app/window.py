"""The game's window, with an OpenGL 3.3 context."""

import os
import sys
import warnings
from contextlib import suppress

import pygame

from coven_rush.app.sticky_keys import AccessibilityShortcuts
from coven_rush.app.window_size import WindowSize, initial_size
from coven_rush.content.art.ascii_sprites import CLEAR, parse_strip
from coven_rush.content.ui.icons import read_icon
from coven_rush.content.user_error import UserError
from coven_rush.render.gl_context import opengl_error, window_context

TITLE = "Coven Rush"
ICON = "map-witch"
ICON_ZOOM = 6
COLOUR_BITS = 8
HEADLESS_DRIVERS = ("offscreen", "dummy")


class NoDisplayError(UserError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to play on. Start it from a desktop; "
            "`coven-rush shot` and `coven-rush sim` need none."
        )


def connect_to_display() -> str:
    """Returns the name of SDL's video driver."""
    # Without this, Windows would stretch and blur the pixels on a scaled display.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # SDL would make an event of SIGTERM, which only the main loop reads.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # Left to try Wayland where there is none, SDL prints a complaint of its own.
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    driver = pygame.display.get_driver()
    # With no display, SDL falls back unasked to a window that nobody can see.
    if driver in HEADLESS_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError
    return driver


class Window:
    def __init__(
        self,
        size: WindowSize | None = None,
        *,
        saved_size: WindowSize = (0, 0),
        hidden: bool = False,
    ) -> None:
        """With no `size` it takes `saved_size`, or a size to suit the desktop."""
        connect_to_display()
        gl_attributes = {
            pygame.GL_CONTEXT_MAJOR_VERSION: 3,
            pygame.GL_CONTEXT_MINOR_VERSION: 3,
            pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
            pygame.GL_CONTEXT_FLAGS: pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG,
            pygame.GL_RED_SIZE: COLOUR_BITS,
            pygame.GL_GREEN_SIZE: COLOUR_BITS,
            pygame.GL_BLUE_SIZE: COLOUR_BITS,
            pygame.GL_DEPTH_SIZE: 0,
        }
        for attribute, value in gl_attributes.items():
            pygame.display.gl_set_attribute(attribute, value)
        size = size or initial_size(saved_size, self.desktop_sizes[0])
        try:
            self._handle = _open(size, hidden=hidden)
        except pygame.error as error:
            raise opengl_error(error) from error
        # Set last, since SDL replaces a window that is refused vsync, and the title is lost.
        self._handle.title = TITLE
        self._handle.set_icon(_icon())
        self._fullscreen = False
        self._pointer_bounds: pygame.Rect | None = None
        self._shortcuts = AccessibilityShortcuts()
        self.context = window_context()
        # The HUD draws the pointer, and keys are for flying, not typing.
        pygame.mouse.set_visible(False)
        pygame.key.stop_text_input()

    @property
    def size(self) -> WindowSize:
        width, height = pygame.display.get_window_size()
        return max(1, width), max(1, height)

    @property
    def minimised(self) -> bool:
        return not pygame.display.get_active()

    @property
    def focused(self) -> bool:
        return self._handle.focused and not self.minimised

    @property
    def desktop_sizes(self) -> list[WindowSize]:
        return pygame.display.get_desktop_sizes()

    @property
    def refresh_hz(self) -> int | None:
        """The refresh rate of the display that the window is on now, if it reports one."""
        try:
            return pygame.display.get_current_refresh_rate() or None
        except pygame.error:
            # The display has just been unplugged.
            return None

    def capture_input(self, *, pointer: bool) -> None:
        """Call it in every frame. Without the focus, the pointer and shortcuts are released."""
        focused = self.focused
        self._confine_pointer(pointer and focused)
        if focused:
            self._shortcuts.suspend()
        else:
            self._shortcuts.restore()

    def _confine_pointer(self, confined: bool) -> None:
        """Uses a rectangle, as a grab with a hidden cursor would switch to relative motion."""
        # The position counts too, since X11 leaves its barriers behind when the window moves.
        bounds = pygame.Rect(self._handle.position, self.size) if confined else None
        if bounds != self._pointer_bounds:
            self._pointer_bounds = bounds
            # Some desktops do not allow it.
            with suppress(pygame.error):
                self._handle.mouse_rect = pygame.Rect((0, 0), self.size) if confined else None

    def set_fullscreen(self, fullscreen: bool) -> None:
        """At the desktop's own resolution, so that the change is quick and the context survives."""
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._handle.set_fullscreen(desktop=True)
            else:
                self._handle.set_windowed()

    def swap_buffers(self) -> None:
        pygame.display.flip()

    def close(self) -> None:
        self._shortcuts.restore()
        pygame.display.quit()


def _open(size: WindowSize, *, hidden: bool) -> pygame.Window:
    flags = pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE | pygame.HIDDEN * hidden
    try:
        pygame.display.set_mode(size, flags, vsync=1)
    except pygame.error:
        # Some drivers refuse vsync. The loop has a frame cap of its own.
        pygame.display.set_mode(size, flags)
    # Only `set_mode` can ask for vsync, and only a Window can fill the desktop as it is.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return pygame.Window.from_display_module()


def _icon() -> pygame.Surface:
    icon = read_icon(ICON)
    rows = parse_strip(icon.frames)[0]
    surface = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for down, row in enumerate(rows):
        for across, mark in enumerate(row):
            if mark != CLEAR:
                surface.set_at((across, down), icon.inks[mark])
    return pygame.transform.scale_by(surface, ICON_ZOOM)
