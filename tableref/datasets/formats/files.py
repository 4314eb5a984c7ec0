"""The files of a set, and where a path that one of them holds leads."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from referee.errors import BadInput
from referee.names import fold, quote
from tableref.datasets.documents import read_text
from tableref.datasets.formats.incoming import split_in
from tableref.datasets.unpacking import files_under
from vision.pictures import SUFFIXES


class Files:
    def __init__(self, root: Path, named: Path | None = None) -> None:
        """A file that the user `named` alone describes the set, and may point out of `root`."""
        self.root, self.named = Path(os.path.normpath(root.absolute())), named and named.absolute()
        self._listings: dict[Path, dict[str, Path]] = {}

    @cached_property
    def all(self) -> list[Path]:
        return files_under(self.root)

    @cached_property
    def pictures(self) -> list[Path]:
        return [path for path in self.all if is_picture(path)]

    def documents(self, *suffixes: str) -> list[Path]:
        paths = [Path(os.path.normpath(self.named))] if self.named else self.all
        return [path for path in paths if path.suffix.lower() in suffixes]

    def find(self, path: Path) -> Path | None:
        """A set that was made on Windows or a Mac has its paths in any letter case and Unicode form."""
        path = Path(os.path.normpath(path))
        if path == self.root or not path.is_relative_to(self.root):
            return path if (path == self.root or self.named) and os.path.exists(path) else None  # noqa: PTH110
        if (folder := path.parent) not in self._listings:
            found = self.find(folder)
            inside = list(found.iterdir()) if found and found.is_dir() else []
            self._listings[folder] = {fold(it.name): it for it in inside} | {it.name: it for it in inside}
        return self._listings[folder].get(path.name) or self._listings[folder].get(fold(path.name))

    def follow(self, written: str, *folders: Path) -> Path | None:
        """From the first of the folders that has it."""
        return next(filter(None, (self.find(it / way) for way in ways(written) for it in folders)), None)

    def picture(self, written: str, *folders: Path) -> Path:
        if (path := self.follow(written, *folders)) is None:
            raise missing(written)
        return path

    def split_of(self, path: Path) -> str | None:
        return split_in(path.relative_to(self.root)) if path.is_relative_to(self.root) else None

    def listed(self, listing: Path, *folders: Path) -> list[Path]:
        """The pictures that a text file lists. Darknet and CVAT start each line with `data/`."""
        lines = [line.strip() for line in read_text(listing).splitlines() if line.strip()]
        found = [
            self.follow(line, listing.parent, *folders)
            or self.follow(line.removeprefix("data/"), listing.parent)
            for line in lines
        ]
        try:
            return all_found(lines, found)
        except BadInput as error:
            raise BadInput(f"{listing}: {error}") from None


def ways(written: str) -> Iterator[Path]:
    """A path within the set is taken as it is. Of another machine's, the set's own folder is cut off."""
    text = written.strip()
    path = PureWindowsPath(text)  # Knows both kinds of slash, and drives.
    if not (path.anchor or ".." in path.parts):
        yield Path(*path.parts)
        yield Path(*map(unquote, path.parts))
        return
    parts = [part for part in path.parts[bool(path.anchor) :] if part != ".."]
    if not path.anchor:
        yield Path(*path.parts)
    for start in range(len(parts)):
        yield Path(*parts[start:])
        yield Path(*map(unquote, parts[start:]))
    yield Path(text)


def all_found(written: Sequence[str], found: Sequence[Path | None]) -> list[Path]:
    """Two paths that lead to one file are of two pictures, of which one is missing."""
    taken: dict[Path, PureWindowsPath] = {}
    for text, path in zip(written, found, strict=True):
        if path is None or taken.setdefault(path, PureWindowsPath(text)) != PureWindowsPath(text):
            raise missing(text)
    return [path for path in found if path]


def missing(written: str) -> BadInput:
    return BadInput(f"the picture {quote(written)} is not in the set: export it with its images")


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def swapped(path: Path, folder: str, *others: str) -> list[Path]:
    """With each of the others in the place of its innermost folder of this name."""
    places = [place for place, part in enumerate(path.parts[:-1]) if part.lower() == folder]
    return [Path(*path.parts[:last], it, *path.parts[last + 1 :]) for last in places[-1:] for it in others]
