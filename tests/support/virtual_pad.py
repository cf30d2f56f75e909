"""A pad made by the SDL that pygame has loaded, which the game cannot tell from a real one."""

import ctypes
from pathlib import Path

from coven_rush.content.ui.key_names import PAD_BUTTONS, TRIGGERS

GAME_CONTROLLER = 1
AXES = ["move-across", "move-down", "aim-across", "aim-down", *TRIGGERS]
FULL_TILT = 32767
FULL_RUMBLE = 65535
DESCRIPTION_VERSION = 1
OnRumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("user_data", "update", "set_player")),
        ("rumble", OnRumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


def loaded_sdl():
    mapped = (
        line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()
    )
    sdl = ctypes.CDLL(next(file for file in mapped if Path(file).name.startswith("libSDL2-")))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, name="Virtual pad", vendor=0, product=0):
        """Keep a reference to the pad until it is pulled out, since SDL calls it back to rumble."""
        self._sdl = sdl = loaded_sdl()
        self.plugged_in = True
        self.rumbles = []
        """The strengths of the two motors, each time that they were started."""
        self._description = Description(
            version=DESCRIPTION_VERSION,
            type=GAME_CONTROLLER,
            axes=len(AXES),
            buttons=len(PAD_BUTTONS),
            vendor=vendor,
            product=product,
            name=name.encode(),
            rumble=OnRumble(self._on_rumble),
        )
        index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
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

    def pull(self, trigger, fraction):
        self._tilt(trigger, 2 * fraction - 1)

    def pull_out(self):
        self.plugged_in = False
        indices = range(self._sdl.SDL_NumJoysticks())
        instances = [self._sdl.SDL_JoystickGetDeviceInstanceID(index) for index in indices]
        self._sdl.SDL_JoystickDetachVirtual(instances.index(self._instance))

    def _on_rumble(self, _, low, high):
        if low or high:
            self.rumbles.append((round(low / FULL_RUMBLE, 2), round(high / FULL_RUMBLE, 2)))
        return 0

    def _tilt(self, axis, tilt):
        value = ctypes.c_int16(round(tilt * FULL_TILT))
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, AXES.index(axis), value)
