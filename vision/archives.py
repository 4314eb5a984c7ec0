"""Opens a zip that someone else made: a deck, a report or a dataset."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from referee.errors import BadInput

MOST_FILES = 1_000_000


@contextmanager
def opened_zip(path: Path, what: str, most_bytes: int) -> Iterator[zipfile.ZipFile]:
    """Read its members with `member_bytes`, or extract them. Its errors do not name the file."""
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                _check(archive.infolist(), most_bytes)
                yield archive
        except BadInput:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            if isinstance(error, OSError) and error.filename:  # Of a file that was being written.
                raise
            raise BadInput(f"not {what}, or a damaged one") from None


def member_bytes(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than the member says it holds."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _check(members: list[zipfile.ZipInfo], most_bytes: int) -> None:
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > most_bytes:
        raise BadInput(f"unpacks to more than {most_bytes // 10**6:,} MB or {MOST_FILES:,} files")
    for member in members:
        inside = PureWindowsPath(member.filename)  # Knows both kinds of slash, and drives.
        if inside.anchor or ".." in inside.parts:
            raise BadInput(f"{member.filename!r} points outside the zip")
        # The other methods unpack a whole block before they look at the stated size.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput(f"{member.filename!r} is packed in an unusual way: zip it with the default method")
