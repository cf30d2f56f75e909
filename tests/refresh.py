"""Rewrites the files that tests compare with, after a change that is meant to alter them.

Run it with `.run/game/bin/python` for `golden`, which is slow on the plain rules.
"""

import argparse

from support import golden, golden_night, golden_scenes, profiles, public_names, sample_nights

JOBS = {
    "golden": [golden.refresh, golden_night.refresh],
    "scenes": [golden_scenes.refresh],
    "samples": [sample_nights.refresh, profiles.refresh],
    "names": [public_names.refresh],
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", choices=JOBS, nargs="+")
    for name in parser.parse_args().files:
        for job in JOBS[name]:
            job()
