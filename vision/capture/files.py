"""Frames from a video file: all of them, each at its own timestamp."""

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock

import cv2

from referee.calls import say
from referee.errors import BadInput
from vision.capture import messages
from vision.capture.machine import Machine
from vision.capture.source import POLL_SECONDS, Report, Source
from vision.types import Frame

LARGEST_SIDE = 8192  # Pixels: 8K, and twice what a phone films.
USUAL_RATE = 30.0  # For a file that declares none.
FASTEST_RATE = 1000.0  # Above this, it has declared its clock's ticks instead.
DAMAGED_FRAMES = 60  # Unreadable frames in a row that are skipped before the file counts as ended.
SOUND_SECONDS = 1.0  # A sound track may outlast the pictures by this much in a file that is whole.
AHEAD_FRAMES = 8  # Enough to go on decoding while the reader looks closely at a card...
AHEAD_BYTES = 30_000_000  # ...unless the frames are huge.
MOST_THREADS = 4  # Each holds frames of its own.
TEXT_CODEC = int.from_bytes(b"ansi", "little")  # FFmpeg will film a text file as a scrolling terminal.


class VideoFile(Source):
    def __init__(self, path: Path, report: Report | None, machine: Machine) -> None:
        super().__init__(str(path), report)
        self._torn = _is_torn(path)
        self._has_ffmpeg = machine.has_ffmpeg()  # Without it, the system's own decoder reads the usual kinds.
        threads = (cv2.CAP_PROP_N_THREADS, decoding_threads())
        backend, settings = (cv2.CAP_FFMPEG, threads) if self._has_ffmpeg else (cv2.CAP_ANY, ())
        # An absolute path, or FFmpeg would take a name like `concat:x` for a protocol.
        self._capture = machine.open(str(path.absolute()), backend, settings)
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # Some releases of OpenCV have it off.
        self._lock = Lock()
        self._decoder = ThreadPoolExecutor(1, "decoder")  # Decoding overlaps with whatever the reader does.
        self._coming: deque[Future[Frame | None]] = deque()
        rate, count = self._capture.get(cv2.CAP_PROP_FPS), self._capture.get(cv2.CAP_PROP_FRAME_COUNT)
        self.rate = rate if 0 < rate < FASTEST_RATE else USUAL_RATE
        self.seconds = count / rate if count > 0 and rate > 0 else None
        self._origin: float | None = None
        self._t = -1 / self.rate
        try:
            first = self._first_frame()
        except BadInput:
            self.close()
            raise
        self._first: Frame | None = first
        self.cover = first.picture
        self._ahead = min(AHEAD_FRAMES, max(1, AHEAD_BYTES // first.picture.nbytes))

    def read(self, timeout: float = POLL_SECONDS) -> Frame | None:
        with self._lock:
            if self.ended:
                return None
            while len(self._coming) <= self._ahead:
                self._coming.append(self._decoder.submit(self._decode))
            frame, self._first = self._first or self._coming.popleft().result(), None
        if frame is None:
            self.close()
            self._warn_if_short()
        return frame

    def close(self) -> None:
        with self._lock:
            self.ended = True
            self._decoder.shutdown(cancel_futures=True)
            self._coming.clear()
            self._capture.release()

    def _first_frame(self) -> Frame:
        side = max(self._capture.get(cv2.CAP_PROP_FRAME_WIDTH), self._capture.get(cv2.CAP_PROP_FRAME_HEIGHT))
        if side > LARGEST_SIDE:
            raise BadInput(say(messages.TOO_LARGE, name=self.name, pixels=round(side), limit=LARGEST_SIDE))
        if self._capture.get(cv2.CAP_PROP_FOURCC) != TEXT_CODEC and (frame := self._decode()):
            return frame
        if self._torn:
            raise BadInput(say(messages.CUT_SHORT, name=self.name))
        if self._capture.isOpened() and not side:
            raise BadInput(say(messages.NO_FRAMES, name=self.name))
        raise BadInput(say(messages.NOT_A_VIDEO if self._has_ffmpeg else messages.NO_FFMPEG, name=self.name))

    def _decode(self) -> Frame | None:
        for _ in range(DAMAGED_FRAMES):
            decoded, picture = self._capture.read()
            if decoded:
                stamp = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                if self._origin is None:
                    self._origin = stamp
                # Some files have no timestamps, or lose them in their last frames.
                t = stamp - self._origin
                self._t = t if t > self._t else self._t + 1 / self.rate
                return Frame(self._t, picture)
        return None

    def _warn_if_short(self) -> None:
        seen = self._t + 1 / self.rate
        missing = (self.seconds or 0) - seen
        if self._torn or missing > SOUND_SECONDS:
            whole = f" of {self.seconds:.1f} s" if missing > 0.1 else ""
            self.warning = (
                f"{self.name}: the video is cut short; only the first {seen:.1f} s{whole} could be read"
            )
            self._report(self.warning)


def decoding_threads() -> int:
    """One core is left to seeing. On two cores, FFmpeg's own threads would only add a quarter to its work."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(max(cores - 1, 1), MOST_THREADS)


def _is_torn(path: Path) -> bool:
    """Whether an MP4, MOV or AVI file is smaller than its own headers say."""
    size = path.stat().st_size
    if not size:
        raise BadInput(say(messages.EMPTY_FILE, name=str(path)))
    with path.open("rb") as file:
        head = file.read(16)
        if head[:4] == b"RIFF":
            return int.from_bytes(head[4:8], "little") + 8 > size
        if head[4:8] != b"ftyp":
            return False
        end = 0
        while len(head) >= 8 and head[4:8].isalnum():  # Phones append data of their own, which is no box.
            length = int.from_bytes(head[:4])
            if length == 1:  # The box is over 4 GB, and its length follows its name.
                length = int.from_bytes(head[8:])
            if length < 8:
                break
            if (end := end + length) > size:
                return head[4:8] in (b"mdat", b"moov", b"moof")
            file.seek(end)
            head = file.read(16)
    return False
