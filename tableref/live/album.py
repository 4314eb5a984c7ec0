"""The picture of each event. They stay on this machine, under a limit, and losing one loses no event."""

import shutil
from contextlib import suppress
from pathlib import Path

import cv2

from tableref.live.snapshot import View
from tableref.live.store import matches_folder

PICTURE_PIXELS = 640  # The longer side.
LIMIT_BYTES = 200_000_000  # Some 15,000 pictures.
KEPT_SHARE = 0.9  # Of the limit, once it is reached. The oldest go first.


def pictures_folder() -> Path:
    return matches_folder() / "pictures"


class Album:
    """One match's pictures, as JPEG. With no match they are kept in memory."""

    def __init__(self, match: int | None = None) -> None:
        self._folder = None if match is None else pictures_folder() / str(match)
        self._in_memory: dict[str, bytes] = {}
        self._used: int | None = None  # Bytes, by the pictures of all matches.

    def keep(self, event: str, view: View) -> None:
        jpeg = cv2.imencode(".jpg", view.picture(PICTURE_PIXELS), [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
        if self._folder is None:
            self._in_memory[event] = jpeg
            return
        with suppress(OSError):
            self._used = (bytes_used() if self._used is None else self._used) + len(jpeg)
            if self._used > LIMIT_BYTES:
                self._used = pruned_to(KEPT_SHARE * LIMIT_BYTES) + len(jpeg)
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / f"{event}.jpg").write_bytes(jpeg)

    def picture(self, event: str) -> bytes | None:
        if self._folder is None:
            return self._in_memory.get(event)
        try:
            return (self._folder / f"{event}.jpg").read_bytes()
        except OSError:
            return None

    def delete(self) -> None:
        self._in_memory.clear()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


def bytes_used() -> int:
    return sum(file.stat().st_size for file in pictures_folder().glob("*/*.jpg"))


def pruned_to(limit: float) -> int:
    """The bytes that are left."""
    files = [(file.stat(), file) for file in pictures_folder().glob("*/*.jpg")]
    used = sum(status.st_size for status, _ in files)
    for status, file in sorted(files, key=lambda it: it[0].st_mtime_ns):
        if used <= limit:
            break
        file.unlink()
        used -= status.st_size
    return used


def delete_all_pictures() -> None:
    shutil.rmtree(pictures_folder(), ignore_errors=True)
