"""Compiles the rules and bots with mypyc when a wheel is built and a C compiler is at hand."""

import sys
from pathlib import Path
from typing import Any

from setuptools import setup

COMPILED_PACKAGES = ("rules", "bots")


def compiled_extensions() -> list[Any]:
    # An editable install stays plain, so that no stale binary shadows an edit.
    if "bdist_wheel" not in sys.argv:
        return []
    from mypyc.build import mypycify

    sources = [
        path.as_posix()
        for package in COMPILED_PACKAGES
        for path in sorted(Path("src/coven_rush", package).rglob("*.py"))
        if path.name != "__init__.py"
    ]
    extensions = mypycify(["--config-file=", *sources], group_name="coven_rush.compiled")
    for extension in extensions:
        extension.optional = True
        if sys.platform != "win32":
            # A fused multiply-add rounds differently from Python.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return extensions


setup(ext_modules=compiled_extensions())
