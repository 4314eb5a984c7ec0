"""The remotes' page: each phone is sent a screen of words and buttons, and sends back its taps."""

import asyncio
import json
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import cv2
from aiohttp import web

from tableref.phones.guests import Guest
from tableref.phones.server import Action, Site, refusal
from vision.types import Picture

WAIT_SECONDS = 4.0  # A page that hears nothing for longer knows that its connection is gone.
Pictures = Mapping[str, Callable[[], Picture]]  # By a name that never stands for another.


@dataclass(frozen=True, slots=True)
class Tap:
    button: str
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Screen:
    version: str
    content: Mapping[str, Any]
    pictures: Pictures


class RemoteSite(Site):
    """`greet` is told of a phone that needs a screen, and `tapped` of each tap, on the server's thread."""

    page, usual_port, most_bytes = "remote", 28080, 2_000

    def __init__(self, greet: Callable[[], object], tapped: Callable[[Guest, Tap], object]) -> None:
        super().__init__()
        self._greet, self._tapped = greet, tapped
        self._screens: WeakKeyDictionary[Guest, Screen] = WeakKeyDictionary()
        self._waiting: set[asyncio.Event] = set()

    def show(self, guest: Guest, content: Mapping[str, Any], pictures: Pictures) -> None:
        """`content` says which `language` it is in. A phone can fetch no picture but those of its screen."""
        if (shown := self._screens.get(guest)) is None or shown.content != content:
            self._screens[guest] = Screen(secrets.token_hex(4), content, pictures)
            if self._loop:
                self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        for event in self._waiting:
            event.set()

    def _actions(self) -> dict[tuple[str, str], Action]:
        return {
            ("GET", "screen"): self._screen,
            ("GET", "picture"): self._picture,
            ("POST", "tap"): self._tap,
        }

    async def _screen(self, guest: Guest, request: web.BaseRequest) -> web.Response:
        """A long poll: it is answered once the screen is another than the one `seen`, or else with null."""
        seen, changed = request.query.get("seen"), asyncio.Event()

        def news() -> Screen | None:
            screen = self._screens.get(guest)
            is_new = screen and screen.version != seen and screen.content["language"] == guest.language
            return screen if is_new else None

        if not seen:
            self._greet()
        self._waiting.add(changed)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    while not news():
                        await changed.wait()
                        changed.clear()
        finally:
            self._waiting.remove(changed)
        if guest not in self.guests.everyone:
            return refusal(403, "This phone was removed.")
        screen = news()
        return web.json_response({**screen.content, "version": screen.version} if screen else None)

    async def _picture(self, guest: Guest, request: web.BaseRequest) -> web.Response:
        screen = self._screens.get(guest)
        if screen is None or (picture := screen.pictures.get(request.query.get("name", ""))) is None:
            return refusal(404, "That picture is not on this phone's screen.")
        jpeg = await asyncio.to_thread(
            lambda: cv2.imencode(".jpg", picture(), (cv2.IMWRITE_JPEG_QUALITY, 80))
        )
        headers = {"Cache-Control": "private, max-age=600"}
        return web.Response(body=jpeg[1].tobytes(), content_type="image/jpeg", headers=headers)

    async def _tap(self, guest: Guest, request: web.BaseRequest) -> web.Response:
        body = await request.read()
        with suppress(RecursionError):
            match json.loads(body):
                case {"button": str(button), "numbers": list(numbers)} if all(
                    type(it) is int for it in numbers
                ):
                    self._tapped(guest, Tap(button, tuple(numbers)))
                    return web.json_response(None)
        raise ValueError("A tap has a button and a list of whole numbers.")
