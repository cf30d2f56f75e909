"""Compiles the rules, the bots and the view with mypyc, for a wheel, if there is a C compiler."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/coven_rush")
COMPILED = (
    "rules/**/*.py",
    "bots/**/*.py",
    "gfx/colour.py",
    "gfx/projection.py",
    "gfx/sheet_ids.py",
    "gfx/vertex_writers.py",
    "view/*.py",
    "view/creatures/**/*.py",
    "view/drops/*.py",
    "view/effects/*.py",
    "view/favours/*.py",
    "view/party/*.py",
    "view/terrain/*.py",
    "view/twists/*.py",
    "view/witches/*.py",
    "ui/hud/alarms.py",
    "ui/hud/edge_layout.py",
    "ui/hud/edge_pointers.py",
    "ui/hud/prompt_text.py",
    "ui/map/marker_placement.py",
    "ui/night_queries.py",
    "ui/tutorial/sieges.py",
)
"""What runs for each creature or sprite. Code that works on NumPy's arrays would gain nothing."""
ON_WINDOWS = sys.platform == "win32"
# A fused multiply-add rounds differently from Python, and Microsoft's compiler makes none unasked.
# Nor should a newer compiler's new warning leave the rules plain, as mypyc's -Werror would.
COMPILER_FLAGS = ["/fp:precise"] if ON_WINDOWS else ["-ffp-contract=off", "-Wno-error"]


class AllOrNothing(build_ext):
    """The one large library comes first. If it fails, the small ones that load it are not built."""

    def build_extensions(self) -> None:
        library, *loaders = self.extensions
        with ThreadPoolExecutor(os.cpu_count()) as cores:
            self._spread_over(cores)
            try:
                self.build_extension(library)
                list(cores.map(self.build_extension, loaders))
            except (BaseError, CCompilerError) as error:
                cores.shutdown(cancel_futures=True)
                self.warn(f"The game stays plain Python: {error}")

    def _spread_over(self, cores: ThreadPoolExecutor) -> None:
        """setuptools would compile the library's files one after another. A loader has only one."""
        in_turn = self.compiler.compile

        def at_once(sources: list[str], **options: Any) -> list[str]:
            # The first goes alone, as Microsoft's compiler is set up by its first use.
            objects = in_turn(sources[:1], **options)
            for more in cores.map(lambda source: in_turn([source], **options), sources[1:]):
                objects += more
            return list(objects)

        self.compiler.compile = at_once


def compiled_extensions() -> list[Any]:
    # An editable install stays plain, so that no stale binary shadows an edit.
    if "bdist_wheel" not in sys.argv:
        return []
    from mypyc.build import mypycify

    # Whatever an earlier build left there would go into this wheel, deleted files included.
    shutil.rmtree("build", ignore_errors=True)
    sources = [
        path.as_posix()
        for pattern in COMPILED
        for path in sorted(PACKAGE.glob(pattern))
        if path.name != "__init__.py"
    ]
    extensions = mypycify(
        ["--config-file=", *sources],
        group_name="coven_rush.compiled",
        debug_level="0",
        # One huge file takes twice as long, and can use only one core.
        multi_file=True,
    )
    for extension in extensions:
        # mypyc leaves the shared headers here, and does not tell the separate files so.
        extension.include_dirs.append("build/coven_rush")
        extension.extra_compile_args = [*extension.extra_compile_args, *COMPILER_FLAGS]
    return extensions


setup(ext_modules=compiled_extensions(), cmdclass={"build_ext": AllOrNothing})
