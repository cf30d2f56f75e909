"""Compiles the rules and bots with mypyc when a wheel is built and a C compiler is at hand."""

import shutil
import sys
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED_PACKAGES = ("rules", "bots")


class AllOrNothing(build_ext):
    """The one large library comes first. If it fails, the small ones that load it are not built."""

    def build_extensions(self) -> None:
        try:
            super().build_extensions()
        except (BaseError, CCompilerError) as error:
            self.warn(f"The rules stay plain Python: {error}")


def compiled_extensions() -> list[Any]:
    # An editable install stays plain, so that no stale binary shadows an edit.
    if "bdist_wheel" not in sys.argv:
        return []
    from mypyc.build import mypycify

    # Whatever an earlier build left there would go into this wheel, deleted files included.
    shutil.rmtree("build", ignore_errors=True)
    sources = [
        path.as_posix()
        for package in COMPILED_PACKAGES
        for path in sorted(Path("src/coven_rush", package).rglob("*.py"))
        if path.name != "__init__.py"
    ]
    extensions = mypycify(
        ["--config-file=", *sources], group_name="coven_rush.compiled", debug_level="0"
    )
    if sys.platform != "win32":
        for extension in extensions:
            # A fused multiply-add rounds differently from Python.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return extensions


setup(ext_modules=compiled_extensions(), cmdclass={"build_ext": AllOrNothing})
