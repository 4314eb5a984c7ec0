"""Frames from a camera or a stream: a thread always drains it, and reconnects when it fails."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread, current_thread

import cv2

from vision.capture.health import Health
from vision.capture.machine import Capture, Machine, next_picture
from vision.capture.source import POLL_SECONDS, Report, Source, Trouble
from vision.capture.timing import Timing
from vision.types import Frame, Picture

QUEUE_BYTES = 85_000_000  # Rides out a reader's pause of half a second at 720p60, or at 1080p30.
QUEUE_SECONDS = 1.0  # A call is no use when it comes later than this.
# In dim light, some drivers keep up their rate by sending each picture twice. That would look like hands
# at rest, so a webcam's repeats are passed on only this often.
REPEAT_SECONDS = 0.25
DARK_SECONDS = 1.0  # Longer than a sleeve takes to pass the lens.
FROZEN_SECONDS = 5.0  # A phone that poses as a webcam repeats a still table for a second or two.
FROZEN_STREAM_SECONDS = 12.0  # A compressed stream of a still table repeats itself until its next key frame.
SILENT_SECONDS = 3.0  # A read that takes this long has hung.
RETRY_SECONDS = 1.0
REOPEN_SECONDS = 10.0  # Between tries at a camera that opens well, but stays dark or frozen.
FAILED_READS = 5  # In a row; one broken JPEG is no reason to reconnect.
MEASURE_SECONDS = 0.25
MOTION_JPEG = int.from_bytes(b"MJPG", "little")


class LiveSource(Source):
    live = True

    def __init__(
        self,
        name: str,
        capture: Capture,
        reopen: Callable[[], Capture | None],
        report: Report | None,
        machine: Machine,
        stream: bool = False,
    ) -> None:
        super().__init__(name, report)
        self._reopen, self._machine, self._stream = reopen, machine, stream
        self._changed = Condition()  # Guards all that follows, and the public counts.
        self._frames: deque[Frame] = deque()
        self._lines: list[str] = []
        self._timing, self._health = Timing(machine.clock()), Health(machine.clock())
        self._measured = self._delivered = machine.clock()
        self._shape: tuple[int, ...] | None = None
        self._reading_since: float | None = None
        self._start(capture)

    def read(self, timeout: float = POLL_SECONDS) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._frames or self._lines or self.ended, timeout)
            frame = self._frames.popleft() if self._frames else None
            if frame is None and not self.ended:
                self._replace_hung_thread()
            lines, self._lines = self._lines, []
        for line in lines:  # Here, so that the reader hears of them on its own thread.
            self._report(line)
        return frame

    @property
    def waiting(self) -> int:
        return len(self._frames)

    def catch_up(self) -> None:
        with self._changed:
            self._frames.clear()
            self.dropped = 0

    def close(self) -> None:
        with self._changed:
            self.ended = True
            self._frames.clear()
            self._changed.notify_all()
        # The camera must be free before it can be opened again; but a hung read never returns.
        self._thread.join(RETRY_SECONDS)

    def _start(self, capture: Capture | None) -> None:
        self._thread = Thread(target=self._run, args=(capture,), name="capture", daemon=True)
        self._thread.start()

    def _replace_hung_thread(self) -> None:
        """Nothing can break into a read, so its thread is left to end when it may."""
        if self._reading_since is not None and self._machine.clock() - self._reading_since > SILENT_SECONDS:
            self._reading_since = None
            self._suffer(Trouble.LOST, "no picture is coming; reconnecting")
            self._start(None)

    def _wanted(self) -> bool:
        return not self.ended and current_thread() is self._thread

    def _run(self, capture: Capture | None) -> None:
        while True:
            if capture is not None:
                try:
                    self._drain(capture)
                finally:
                    capture.release()
            if self._wanted():
                self._machine.sleep(RETRY_SECONDS)
            if not self._wanted():
                return
            capture = self._reopen()

    def _drain(self, capture: Capture) -> None:
        """Until the connection is no more use."""
        opened, failures = self._machine.clock(), 0
        while self._wanted():
            self._reading_since = self._machine.clock()
            picture, stamp = self._grab(capture)
            now = self._machine.clock()
            with self._changed:
                if not self._wanted():
                    return
                self._reading_since = None
                failures = failures + 1 if picture is None else 0
                if failures == FAILED_READS:
                    self._suffer(Trouble.LOST, "the camera is unplugged, or has stopped; reconnecting")
                    return
                if picture is not None:
                    self._receive(picture, now, stamp)
                    if self.trouble and now - opened > REOPEN_SECONDS:
                        return

    def _grab(self, capture: Capture) -> tuple[Picture | None, float]:
        try:
            picture = next_picture(capture)
            # Motion JPEG has no timestamps, and FFmpeg makes them up, at 25 a second whatever its rate.
            is_made_up = self._stream and capture.get(cv2.CAP_PROP_FOURCC) == MOTION_JPEG
            return picture, 0.0 if is_made_up else capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        except cv2.error:
            return None, 0.0

    def _receive(self, picture: Picture, now: float, stamp: float) -> None:
        health = self._health
        health.look(picture, now)
        if health.dark:  # Held back at once: to a watcher, every card would seem to have left.
            if health.dark_seconds > DARK_SECONDS:
                self._suffer(Trouble.DARK, "the picture is dark; is the lens covered, or the light off?")
        elif health.frozen_seconds > (FROZEN_STREAM_SECONDS if self._stream else FROZEN_SECONDS):
            self._suffer(Trouble.FROZEN, "the picture is frozen; reconnecting")
        elif not health.repeat or (self._stream and not self.trouble):
            self._deliver(Frame(self._timing.time(now, stamp), picture), now)
        elif not self.trouble and now - self._delivered >= REPEAT_SECONDS:
            self._deliver(Frame(self._timing.time(now, stamp), picture), now)
            self._timing.interrupt()

    def _deliver(self, frame: Frame, now: float) -> None:
        height, width = shape = frame.picture.shape[:2]
        resized = f", now {width}×{height}" if self._shape not in (None, shape) else ""
        if self.trouble or resized:
            self._lines.append(f"{self.name}: the picture is back{resized}")
        self.trouble = self.warning = None
        self._shape, self._delivered = shape, now
        if now - self._measured > MEASURE_SECONDS and (measured := self._timing.measure()):
            self._measured, (self.rate, self.jitter) = now, measured
        while self._frames and (
            len(self._frames) * frame.picture.nbytes >= QUEUE_BYTES
            or frame.t - self._frames[0].t > QUEUE_SECONDS
        ):
            self._frames.popleft()
            self.dropped += 1
        self._frames.append(frame)
        self._changed.notify_all()

    def _suffer(self, trouble: Trouble, cause: str) -> None:
        self._timing.interrupt()
        if trouble is not self.trouble:
            self.trouble, self.warning = trouble, f"{self.name}: {cause}"
            self._lines.append(self.warning)
            self._changed.notify_all()
