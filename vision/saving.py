"""Saving a file so that a crash or a full disk leaves the old one, or the new one, and never half."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A draft to write to, which takes the file's place once it is complete and on the disk."""
    if path.exists() and not path.is_file():  # A pipe or a device is written to, never replaced.
        with path.open("wb") as file:
            yield file
        return
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        # The user knows the file by its own name, not by the draft's.
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)
