"""A pad made by the SDL that pygame has loaded, which the game cannot tell from a real one."""

import ctypes
from pathlib import Path

from coven_rush.content.keys import PAD_BUTTONS, TRIGGERS

GAME_CONTROLLER = 1
AXES = ["move-across", "move-down", "aim-across", "aim-down", *TRIGGERS]
FULL_TILT = 32767


def loaded_sdl():
    mapped = (
        line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()
    )
    sdl = ctypes.CDLL(next(file for file in mapped if Path(file).name.startswith("libSDL2-")))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self):
        self._sdl = sdl = loaded_sdl()
        index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, len(AXES), len(PAD_BUTTONS), 0)
        self._handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        self._instance = sdl.SDL_JoystickInstanceID(self._handle)
        for trigger in TRIGGERS:
            self.set(trigger, down=False)

    def set(self, name, *, down):
        if name in TRIGGERS:
            self._tilt(name, 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, PAD_BUTTONS.index(name), down)

    def push(self, stick, east, north):
        self._tilt(f"{stick}-across", east)
        self._tilt(f"{stick}-down", -north)

    def pull_out(self):
        indices = range(self._sdl.SDL_NumJoysticks())
        instances = [self._sdl.SDL_JoystickGetDeviceInstanceID(index) for index in indices]
        self._sdl.SDL_JoystickDetachVirtual(instances.index(self._instance))

    def _tilt(self, axis, tilt):
        value = ctypes.c_int16(round(tilt * FULL_TILT))
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, AXES.index(axis), value)
