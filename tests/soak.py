"""Long trials of the real game under Xvfb, too slow for the test suite. Linux only.

python tests/soak.py launches 100    early key presses, quits and worker kills must never hang it
python tests/soak.py kills 30        SIGKILL at any moment must lose no night
python tests/soak.py dawn-kills 30   SIGKILL around a dawn of the Tour must lose or double no prize
python tests/soak.py tour BOT PICTURE [FIRST_SEED [ISLANDS]]
                                     a bot must win the islands in turn, with no window or fault
"""

import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import patch

from support.desktop import WindowDriver, private_home, wait_until, xvfb
from support.profiles import night_near_dawn
from support.whole_tour import play_tour

from coven_rush.content.tour.islands import tour_islands
from coven_rush.rules.intent import Intent
from coven_rush.rules.state.game import Outcome
from coven_rush.session.autosaver import Autosaver
from coven_rush.storage.nights.save_format import open_save
from coven_rush.storage.nights.save_slots import SaveSlot
from coven_rush.storage.profile_file import read_profile

ROOT = Path(__file__).parents[1]
PACK = next(path for path in sorted((ROOT / "examples").iterdir()) if path.is_dir())
KEYS = ["Return Return Return Return Escape", "Return", "Escape", "Down", "Up", "space", "m", "F11"]
QUIT_SIGNALS = [signal.SIGTERM, signal.SIGINT, signal.SIGHUP]
QUIT_FROM_THE_BEDROOM = "Escape Escape Left Up Return"
EXIT_WITHIN_S = 25
MAX_LOST_S = 30
QUICK_WAVES = ["--pace", "rush", "--set", "boot.ring_s=3", "--set", "waves.interval_s=5"]
NO_OFFERS = ["--set", "favours.enabled=false"]
"""Nobody is there to choose, so an offer would stop the night and its saves for good."""
STEPS_TO_DAWN = 60
KILLS_A_DAWN = 2


def children_of(process):
    listed = subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True, text=True)
    return [int(pid) for pid in listed.stdout.split()]


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def interfere(game, rng):
    """Presses keys, or kills or freezes a worker. Returns what it did."""
    workers = children_of(game.process)
    if workers and rng.random() < 0.35:
        number = rng.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGSTOP])
        with suppress(ProcessLookupError):
            os.kill(rng.choice(workers), number)
        return number.name
    keys = rng.choice([*KEYS, QUIT_FROM_THE_BEDROOM])
    game.xdotool("search", "--onlyvisible", "--pid", game.process.pid, "windowfocus")
    game.tap(keys)
    return keys


def launch(display, folder, rng):
    os.environ["SDL_AUDIODRIVER"] = rng.choice(["dummy", "none_such"])
    if rng.random() < 0.4:
        # With a cache of its own, and so an empty one, it starts bake workers.
        (folder / "home").mkdir()
    flags = ["--pack", PACK] if rng.random() < 0.5 else []
    with closing(WindowDriver(display, folder, *flags)) as game:
        done, workers = [], set()
        ends_s = time.monotonic() + rng.uniform(0.1, 8.0)
        while time.monotonic() < ends_s and game.process.poll() is None:
            time.sleep(rng.uniform(0, 0.6))
            done.append(interfere(game, rng))
            workers.update(children_of(game.process))
        number, asked_s = rng.choice(QUIT_SIGNALS), time.monotonic()
        done.append(number.name if game.process.poll() is None else "it had quit")
        game.process.send_signal(number)
        status = game.process.wait(EXIT_WITHIN_S)
        took_s = time.monotonic() - asked_s
    assert status in (0, -number, 128 + number), (status, done, game.errors())
    assert not list(game.home.glob("logs/*")), (done, game.errors())
    for pid in workers:
        # Python's own helper process may be among those frozen, and cannot end until it thaws.
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)
    wait_until(lambda: not any(map(is_running, workers)), f"the workers to end after {done}")
    return f"status {status} in {took_s:.2f} s after {done}; {game.errors()!r}"


def steps_by_night(home):
    """Every night must open from its latest copy, with no falling back."""
    slots = {SaveSlot.for_file(path) for path in home.glob("saves/*.save")}
    return {slot.latest: open_save(slot.latest).game.steps for slot in slots}


def kill(display, folder, rng):
    before = steps_by_night(folder / "home")
    casts, in_mid_save = not before or rng.random() < 0.4, rng.random() < 0.5
    with closing(WindowDriver(display, folder, *QUICK_WAVES, *NO_OFFERS)) as game:
        game.wait_and_focus()
        if before:
            wait_until(game.shows_a_menu, "Continue")
        if casts and before:
            game.tap("Escape")
        old_unfinished = set(game.home.glob("saves/*.unfinished"))
        if casts:
            game.tap_until("Return", "cast")
        else:
            game.tap("Return")
        ends_s = time.monotonic() + rng.uniform(0, 15) + 15 * in_mid_save
        with game.holding("s"):
            caught = False
            while time.monotonic() < ends_s and not caught:
                caught = in_mid_save and bool(
                    set(game.home.glob("saves/*.unfinished")) - old_unfinished
                )
            game.process.kill()
        game.process.wait()
    after = steps_by_night(game.home)
    assert all(after[file] >= steps for file, steps in before.items()), (before, after)
    lines = (folder / "events.jsonl").read_text().split("\n")[:-1]
    reached_s = json.loads(lines[-1])["t"] if lines else 0.0
    latest = max(after, key=lambda file: file.stat().st_mtime, default=None)
    is_saved = latest and not (casts and latest in before)
    lost_s = max(0.0, reached_s - (after[latest] / 60 if is_saved else 0))
    assert lost_s <= MAX_LOST_S, (reached_s, after)
    assert game.errors().count("coven-rush:") == 0, game.errors()
    return f"cast {casts}, in mid-save {caught}, {len(after)} nights, {lost_s:.1f} s lost"


def save_a_night_near_dawn(folder):
    """It has counted waves and guests, of which the profile has yet to hear."""
    game = night_near_dawn(STEPS_TO_DAWN)
    with patch.dict(os.environ, private_home(folder)), Autosaver(print) as autosaver:
        autosaver.begin_night(game)(game, [Intent()], ())


def has_saved_its_dawn(home):
    [latest] = {SaveSlot.for_file(path).latest for path in home.glob("saves/*.save")}
    return open_save(latest).game.outcome is Outcome.DAWN


def continue_night(game):
    game.wait_and_focus()
    wait_until(game.shows_a_menu, "Continue")
    recordings = len(list(game.home.glob("recordings/*")))
    game.tap("Return")
    wait_until(lambda: len(list(game.home.glob("recordings/*"))) > recordings, "the night")


def wait_for_a_write(game, pattern):
    """Gives up after five seconds. It does not sleep, since a write is over in a moment."""
    old, ends_s = set(game.home.glob(pattern)), time.monotonic() + 5
    while time.monotonic() < ends_s and set(game.home.glob(pattern)) <= old:
        pass


def kill_around_dawn(game, rng):
    """Returns where the game was caught."""
    old = set(game.home.rglob("*.unfinished"))
    moment = rng.choice(["any", "after dawn", "*.unfinished", "saves/*.unfinished"])
    if moment == "after dawn":
        wait_until(lambda: has_saved_its_dawn(game.home), "dawn")
    time.sleep(rng.uniform(0, 2 if moment == "any" else 0.6))
    if moment.endswith(".unfinished"):
        wait_for_a_write(game, moment)
    game.process.kill()
    game.process.wait()
    caught = set(game.home.rglob("*.unfinished")) - old
    where = f"writing {min(caught).name}" if caught else "between writes"
    return f"{where}, {'after' if has_saved_its_dawn(game.home) else 'before'} dawn was saved"


def dawn_kill(display, folder, rng):
    save_a_night_near_dawn(folder)
    kills = []
    for _ in range(KILLS_A_DAWN):
        with closing(WindowDriver(display, folder)) as game:
            continue_night(game)
            kills.append(kill_around_dawn(game, rng))
        assert game.errors().count("coven-rush:") == 0, game.errors()
    with closing(WindowDriver(display, folder)) as game:
        continue_night(game)
        wait_until(lambda: has_saved_its_dawn(game.home), "dawn")
        game.process.terminate()
        game.process.wait(EXIT_WITHIN_S)
    assert game.errors().count("coven-rush:") == 0, game.errors()
    profile = read_profile(game.home / "tour.profile")
    [night] = profile.nights.values()
    for_stars = sum(tour_islands()["hazel-holm"].prizes, ())
    assert all(profile.prizes.count(prize) == 1 for prize in for_stars), (kills, profile)
    assert night.credit.prizes == profile.prizes, (kills, profile)
    assert (profile.counters["guests"], profile.counters["waves"]) == (9, 5), (kills, profile)
    assert night.credit.opened_island == "bluebell-ey", (kills, profile)
    return f"{len(profile.prizes)} prizes, once each, after kills {'; '.join(kills)}"


def repeat(trial, count, first_seed="0"):
    run = {"launches": launch, "kills": kill, "dawn-kills": dawn_kill}[trial]
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with xvfb() as display, tempfile.TemporaryDirectory() as scratch:
        for seed in range(int(first_seed), int(first_seed) + int(count)):
            # Each kill goes on from the saves of the last.
            folder = Path(scratch if trial == "kills" else tempfile.mkdtemp(dir=scratch))
            outcome = run(display, folder, random.Random(seed))
            print(seed, outcome, flush=True)


def main(trial, *arguments):
    os.environ.setdefault("COVEN_RUSH_HOME", str(ROOT / ".run" / "home"))
    if trial == "tour":
        play_tour(*arguments)
    else:
        repeat(trial, *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
