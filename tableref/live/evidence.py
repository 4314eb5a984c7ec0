"""The frames that lead up to each foul, kept beside the picture of its event."""

from collections import deque
from collections.abc import Sequence

from referee.match import Judged
from referee.zones import Zone
from tableref.live.album import PICTURE_PIXELS, Album
from tableref.live.masking import shrunk
from tableref.live.snapshot import View
from vision.types import Frame

EVERY_SECONDS = 0.25
KEPT_SECONDS = 10.0  # Half a swap is called only when its other half is overdue.
BEFORE_SECONDS = (1.0, 0.25)


class Evidence:
    def __init__(self, album: Album) -> None:
        self._album = album
        self._views: deque[View] = deque(maxlen=round(KEPT_SECONDS / EVERY_SECONDS))

    def film(self, frame: Frame, zones: Sequence[Zone]) -> None:
        if not self._views or frame.t - self._views[-1].t >= EVERY_SECONDS:
            self._views.append(View(frame.t, tuple(zones), shrunk(frame.picture, PICTURE_PIXELS), ()))

    def note(self, news: Sequence[Judged]) -> None:
        for judged in news:
            if judged.ruling.foul and (t := judged.event.t) is not None:
                for place, before in enumerate(BEFORE_SECONDS):
                    if view := next(
                        (it for it in self._views if abs(t - before - it.t) < EVERY_SECONDS), None
                    ):
                        self._album.keep(f"{judged.id}.{place}", view)


def frames_of(album: Album, event: str) -> list[bytes]:
    """As JPEG, in order. The last is the table as it was when the foul was called."""
    names = [*(f"{event}.{place}" for place in range(len(BEFORE_SECONDS))), event]
    return [jpeg for name in names if (jpeg := album.picture(name))]
