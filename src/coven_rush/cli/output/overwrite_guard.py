"""Refuses any output that would destroy a file, before the command has done or touched anything."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from os.path import normcase, realpath
from pathlib import Path
from tempfile import TemporaryFile

from coven_rush.cli.output.files import Output, writing
from coven_rush.content.errors import Mistake
from coven_rush.content.file_kinds import PNG, RECORDING, SAVE, FileKind, names_a_format
from coven_rush.storage.nights.save_slots import saves_folder

Identity = tuple[int, int] | str
"""The same for every name that a file has: through symbolic links, and hard links too."""


class OutputGuard:
    """A command makes one from its inputs, and asks it for each of its outputs."""

    def __init__(
        self,
        *,
        tuning: Path | None = None,
        packs: Sequence[Path] | None = None,
        resume: Path | None = None,
    ) -> None:
        inputs = {"--tuning": tuning, "--resume": resume}
        self._flags = {_identity(path): flag for flag, path in inputs.items() if path}
        """The flag that names each input, and each output so far."""
        self._packs = packs or ()

    def file(self, flag: str, path: Path, *kinds: FileKind, needs_suffix: bool = False) -> Output:
        """Of the kind that its suffix names or, if that names no format, of the first kind."""
        with writing(flag, path):
            resumed = self._claim(flag, path, may_be_resumed=SAVE in kinds)
            output = Output(flag, path, _kind_named(flag, path, kinds, needs_suffix))
            if not resumed:
                self._check_not_protected(output)
            # A save or a recording is of no use with the command's other output mixed in.
            if output.is_stream and output.kind in (SAVE, RECORDING):
                raise OSError("not a plain file")
            if not output.is_stream:
                output.check_replaceable()
                _check_writable(Path(realpath(path)).parent)
        return output

    def folder(self, flag: str, path: Path) -> None:
        """Checks that it is a folder or could be made one, and does not make it."""
        with writing(flag, path):
            if names_a_format(path.suffix.lower()) and not path.is_dir():
                raise Mistake(f"{flag} {path}: that is a name for a file. Name a folder.")
            real = Path(realpath(path))
            _check_writable(next(folder for folder in (real, *real.parents) if folder.exists()))

    def pictures(self, flag: str, folder: Path, names: Iterable[str]) -> list[Output]:
        """PNGs in a folder that has been checked."""
        outputs = [Output(flag, folder / name, PNG) for name in names]
        for output in outputs:
            with writing(flag, output.path):
                self._claim(flag, output.path)
                self._check_not_protected(output)
                output.check_replaceable()
        return outputs

    def _claim(self, flag: str, path: Path, *, may_be_resumed: bool = False) -> bool:
        """Returns whether it is the file that was given to --resume."""
        identity = _identity(path)
        other = self._flags.get(identity)
        if other and not (may_be_resumed and other == "--resume"):
            raise Mistake(f"{other} and {flag} both name {path}. Give each a file of its own.")
        self._flags[identity] = flag
        return other is not None

    def _check_not_protected(self, output: Output) -> None:
        if output.path.exists() and (what := self._protected.get(_identity(output.path))):
            raise Mistake(f"{output} would replace {what}. Choose another name.")

    @cached_property
    def _protected(self) -> dict[Identity, str]:
        folders = {pack: f"a file of the pack {pack}" for pack in self._packs}
        folders[saves_folder()] = "one of your saved nights"
        return {
            _identity(path): what for folder, what in folders.items() for path in folder.rglob("*")
        }


def _identity(path: Path) -> Identity:
    with suppress(OSError):
        facts = path.stat()
        # Some network drives number no file.
        if facts.st_ino:
            return facts.st_dev, facts.st_ino
    return normcase(realpath(path))


def _kind_named(flag: str, path: Path, kinds: Sequence[FileKind], needs_suffix: bool) -> FileKind:
    suffix = path.suffix.lower()
    for kind in kinds:
        if suffix in kind.suffixes:
            return kind
    if needs_suffix or names_a_format(suffix):
        suffixes = " or ".join(kind.suffixes[0] for kind in kinds)
        raise Mistake(f"{flag} {path}: name a file that ends in {suffixes}.")
    return kinds[0]


def _check_writable(folder: Path) -> None:
    TemporaryFile(dir=folder).close()
