"""Refuses any output that would destroy a file, before the command has done or touched anything."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from os.path import normcase, realpath
from pathlib import Path
from tempfile import TemporaryFile

from coven_rush.cli.output.output_file import OutputFile, report_write_errors
from coven_rush.content.file_type_detection import PNG, RECORDING, SAVE, FileKind, is_known_suffix
from coven_rush.content.user_error import UserError
from coven_rush.storage.nights.save_slots import saves_folder
from coven_rush.storage.profile_file import ProfileFile

FileIdentity = tuple[int, int] | str
"""Identifies a file whatever name it goes by, including symbolic and hard links."""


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

    def file(
        self, flag: str, path: Path, *kinds: FileKind, needs_suffix: bool = False
    ) -> OutputFile:
        """Checks an output file. Its suffix picks one of `kinds`, or else it is the first."""
        with report_write_errors(flag, path):
            resumed = self._claim(flag, path, may_be_resumed=SAVE in kinds)
            output = OutputFile(flag, path, _kind_for_suffix(flag, path, kinds, needs_suffix))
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
        """Checks that the path is a writable folder or could become one. Creates nothing."""
        with report_write_errors(flag, path):
            if is_known_suffix(path.suffix.lower()) and not path.is_dir():
                raise UserError(f"{flag} {path}: that is a name for a file. Name a folder.")
            real = Path(realpath(path))
            _check_writable(next(folder for folder in (real, *real.parents) if folder.exists()))

    def images(self, flag: str, folder: Path, names: Iterable[str]) -> list[OutputFile]:
        """Checks the PNGs to be written in a folder. Check the folder itself first."""
        outputs = [OutputFile(flag, folder / name, PNG) for name in names]
        for output in outputs:
            with report_write_errors(flag, output.path):
                self._claim(flag, output.path)
                self._check_not_protected(output)
                output.check_replaceable()
        return outputs

    def _claim(self, flag: str, path: Path, *, may_be_resumed: bool = False) -> bool:
        """Reserves a path for one flag. Returns whether it is the file given to --resume."""
        identity = _identity(path)
        other = self._flags.get(identity)
        if other and not (may_be_resumed and other == "--resume"):
            raise UserError(f"{other} and {flag} both name {path}. Give each a file of its own.")
        self._flags[identity] = flag
        return other is not None

    def _check_not_protected(self, output: OutputFile) -> None:
        if what := self._protected.get(_identity(output.path)):
            raise UserError(f"{output} would replace {what}. Choose another name.")

    @cached_property
    def _protected(self) -> dict[FileIdentity, str]:
        folders = {pack: f"a file of the pack {pack}" for pack in self._packs}
        folders[saves_folder()] = "one of your saved nights"
        paths = {path: what for folder, what in folders.items() for path in folder.rglob("*")}
        profile = ProfileFile()
        paths |= dict.fromkeys((profile.latest, profile.previous), "your profile")
        return {_identity(path): what for path, what in paths.items()}


def _identity(path: Path) -> FileIdentity:
    with suppress(OSError):
        status = path.stat()
        # Some network drives have no inode numbers.
        if status.st_ino:
            return status.st_dev, status.st_ino
    return normcase(realpath(path))


def _kind_for_suffix(
    flag: str, path: Path, kinds: Sequence[FileKind], needs_suffix: bool
) -> FileKind:
    suffix = path.suffix.lower()
    for kind in kinds:
        if suffix in kind.suffixes:
            return kind
    if needs_suffix or is_known_suffix(suffix):
        suffixes = " or ".join(kind.suffixes[0] for kind in kinds)
        raise UserError(f"{flag} {path}: name a file that ends in {suffixes}.")
    return kinds[0]


def _check_writable(folder: Path) -> None:
    TemporaryFile(dir=folder).close()
