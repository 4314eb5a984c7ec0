"""Work that is done out of sight, by one process at a time, so that nobody meets half of it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from referee.errors import BadInput

UNFINISHED = ".unfinished"


@contextmanager
def draft_folder(draft: Path, busy: str) -> Iterator[Path]:
    """An empty folder that is ours alone, and gone afterwards. One that a killed process left is cleared."""
    draft.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(draft.with_name(f"{draft.name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise BadInput(busy) from None
    try:
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):  # Windows refuses, and deletes it on release.
            Path(lock.lock_file).unlink()
        lock.release()
