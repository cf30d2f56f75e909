"""Fixed scenes, whose kept pictures show that a change leaves the game looking the same."""

import subprocess
from pathlib import Path

from support.desktop import game_command

KEPT = Path(__file__).parents[1] / "samples" / "scenes"
SHOTS = {
    "bedroom": ["bedroom"],
    "tour": ["tour"],
    "guest-book": ["guest-book"],
    "late": ["late"],
    "home-in-low-quality": ["home", "--quality", "low"],
    "treetops": ["treetops:fern-forest"],
}


def shoot(name, folder):
    picture = folder / f"{name}.png"
    framing = ["--seed", "123", "--size", "640x360", "--out", picture]
    subprocess.run([*game_command(), "shot", *SHOTS[name], *framing], check=True)
    return picture


def refresh():
    for name in SHOTS:
        shoot(name, KEPT)
