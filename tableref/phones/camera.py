"""The camera's page: it posts batches of JPEGs, and is told what is wrong with its view."""

import asyncio
import ssl
import time
from functools import cached_property
from io import BytesIO
from math import inf

from aiohttp import web
from PIL.JpegImagePlugin import JpegImageFile

from referee.errors import BadInput
from tableref.live.advice import advise
from tableref.phones.certificate import tls_context
from tableref.phones.guests import Guest
from tableref.phones.server import Action, Site, refusal
from tableref.phones.source import SILENT_SECONDS, PhoneSource, Shot
from vision.capture.source import Report
from vision.finding import Finder

MOST_FRAME_BYTES = 1_000_000
MOST_FRAMES_IN_A_BATCH = 30
SIDE_PIXELS = range(120, 1921)
LATEST_SECONDS = 1e8  # On the phone's clock, which starts with its page.
ADVICE_SECONDS = 2.0  # Between looks over the whole picture, which are dear.


class CameraSite(Site):
    """It outlives its sources, so that a phone goes on from set-up to a match and on to the next."""

    page, usual_port, most_bytes = "camera", 28443, 4_000_000

    def __init__(self) -> None:
        super().__init__()
        self._sources: list[PhoneSource] = []
        self._filming: Guest | None = None
        self._filmed_at = self._advised_at = -inf
        self._latest: Shot | None = None

    def open(self, report: Report | None = None) -> PhoneSource:
        """The pictures from now on. Several may be open, as when a deck is taught during set-up."""
        self.listen()
        self._sources = [*self._open_sources(), PhoneSource(report)]
        return self._sources[-1]

    @property
    def filming(self) -> Guest | None:
        """The phone whose camera runs, whether or not its pictures are wanted."""
        is_running = time.monotonic() - self._filmed_at < SILENT_SECONDS
        return self._filming if is_running and self._filming in self.guests.everyone else None

    def _open_sources(self) -> list[PhoneSource]:
        return [source for source in self._sources if not source.ended]

    def _tls(self, host: str) -> ssl.SSLContext:
        return tls_context(host)

    def _actions(self) -> dict[tuple[str, str], Action]:
        return {("POST", "frames"): self._take_frames, ("GET", "advice"): self._advise}

    async def _take_frames(self, guest: Guest, request: web.BaseRequest) -> web.Response:
        """`shots` has each JPEG's capture time in milliseconds, and its length: `16.7:5120,50:5088`."""
        shots = cut_batch(request.query.get("shots", ""), await request.read())
        if guest not in self.guests.everyone:
            return refusal(403, "This phone was removed.")
        if self.filming not in (None, guest):
            return web.json_response({"state": "taken"})
        self._filming, self._filmed_at = guest, time.monotonic()
        if not (sources := self._open_sources()):
            return web.json_response({"state": "idle"})
        if shots:
            self._latest = shots[-1]
            for source in sources:
                source.receive(f"{guest.token} {request.query.get('run')}", shots)
        return web.json_response({"state": "filming"})

    async def _advise(self, guest: Guest, _: web.BaseRequest) -> web.Response:
        """Null if there is none to be had just now."""
        if guest is not self.filming or time.monotonic() - self._advised_at < ADVICE_SECONDS:
            return web.json_response(None)
        self._advised_at = inf
        try:
            return web.json_response(await asyncio.to_thread(self._look))
        except BadInput:  # A damaged model is reported when a match begins.
            return web.json_response(None)
        finally:
            self._advised_at = time.monotonic()

    def _look(self) -> list[tuple[str, int]] | None:
        if self._latest is None or (picture := self._latest.picture()) is None:
            return None
        advice = advise(picture, self._finder.find(picture), self._sources[-1].rate)
        return [(it.flaw.name.lower(), it.measured) for it in advice]

    @cached_property
    def _finder(self) -> Finder:
        return Finder()


def cut_batch(listing: str, body: bytes) -> list[Shot]:
    entries = [entry.partition(":") for entry in listing.split(",") if entry]
    if len(entries) > MOST_FRAMES_IN_A_BATCH:
        raise too_large(f"A batch holds at most {MOST_FRAMES_IN_A_BATCH} frames.")
    shots, rest = [], BytesIO(body)
    for milliseconds, _, length in entries:
        if int(length) > MOST_FRAME_BYTES:
            raise too_large(f"A frame holds at most {MOST_FRAME_BYTES} bytes.")
        shot = Shot(float(milliseconds) / 1000, rest.read(max(int(length), 0)))
        if not 0 <= shot.taken < LATEST_SECONDS or len(shot.jpeg) != int(length):
            raise ValueError("A frame's time or length is wrong.")
        try:
            size = JpegImageFile(BytesIO(shot.jpeg)).size  # Only the header is read.
        except (OSError, SyntaxError):
            raise ValueError("A frame must be a JPEG.") from None
        if not all(side in SIDE_PIXELS for side in size):
            raise too_large(f"A frame's sides are {SIDE_PIXELS[0]} to {SIDE_PIXELS[-1]} pixels long.")
        shots.append(shot)
    return shots


def too_large(reason: str) -> web.HTTPException:
    return web.HTTPRequestEntityTooLarge(0, 0, text=reason)
