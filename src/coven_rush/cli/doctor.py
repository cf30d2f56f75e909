"""`coven-rush doctor`: lists the devices and folders that the game finds."""

import json
import platform

from coven_rush.cli.command_setup import version_line
from coven_rush.cli.options import JsonFlag


def command(as_json: JsonFlag = False) -> None:
    """Show the version, and the display, OpenGL, sound device, pads and folders that it finds.

    Example: coven-rush doctor
    """
    from coven_rush.storage.folders import cache_folder, user_folder
    from coven_rush.storage.profile_file import ProfileFile
    from coven_rush.tools import diagnostics

    findings = {
        "version": version_line(),
        "python": f"{platform.python_version()} on {platform.platform()}",
        "display": diagnostics.probe_display(),
        "opengl": diagnostics.probe_opengl(),
        "sound": diagnostics.probe_sound(),
        "pads": diagnostics.probe_gamepads(),
        "files": str(user_folder()),
        "profile": str(ProfileFile().latest),
        "cache": str(cache_folder()),
    }
    lines = (f"{name:<9}{finding}" for name, finding in findings.items())
    print(json.dumps(findings) if as_json else "\n".join(lines))
