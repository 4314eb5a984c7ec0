"""One page's server, on a thread of its own. Every request passes `_guard`."""

import asyncio
import logging
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from importlib.resources import files
from pathlib import PurePosixPath
from threading import Thread
from typing import Any, ClassVar

from aiohttp import web

from tableref.phones.guests import Guest, GuestList, is_same
from tableref.phones.network import listening_socket, own_address

MOST_CONNECTIONS = 160
IDLE_SECONDS = 10.0  # For a connection to say what it wants.
REQUEST_SECONDS = 20.0  # For a request to arrive whole, and be answered.
LANGUAGES = ("en", "fa", "vi")
PAGES = files("tableref.phones") / "pages"
TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".json": "application/json"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # The address holds the secret.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

Action = Callable[[Guest, web.BaseRequest], Awaitable[web.Response]]

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # What strangers send is no news for the terminal.


class Site(ABC):
    """It listens from `listen` to `close`, which one thread calls."""

    page: ClassVar[str]
    usual_port: ClassVar[int]
    most_bytes: ClassVar[int]  # In a request's body.

    def __init__(self) -> None:
        self.guests = GuestList()
        self.language = "en"  # The window's, for a phone that has no other.
        self._host, self._origin, self._cookie = "", "", ""
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stop: Callable[[], None] = lambda: None

    @property
    def url(self) -> str:
        """What the code holds. Empty while it is not listening."""
        return self._origin and f"{self._origin}/{self.guests.secret}/"

    def listen(self) -> None:
        """Again after this machine has joined another network, it moves there."""
        if (host := own_address()) == self._host:
            return
        self.close()
        tls = self._tls(host)
        listener, loop, stopping = (
            listening_socket(host, self.usual_port),
            asyncio.new_event_loop(),
            asyncio.Event(),
        )

        async def serve() -> None:
            server = LimitedServer(
                self._guard,
                handler_cancellation=True,
                keepalive_timeout=IDLE_SECONDS,
                lingering_time=1.0,
                auto_decompress=False,
                access_log=None,
                logger=log,
            )
            listening = await loop.create_server(
                server,
                sock=listener,
                ssl=tls,
                ssl_handshake_timeout=IDLE_SECONDS if tls else None,
            )
            await stopping.wait()
            listening.close()
            for connection in server.connections:
                if connection.transport:
                    connection.transport.abort()
            await server.shutdown(1.0)

        def stop() -> None:
            loop.call_soon_threadsafe(stopping.set)
            thread.join()

        port = listener.getsockname()[1]
        self._host, self._origin = host, f"{'https' if tls else 'http'}://{host}:{port}"
        self._cookie = f"{self.page}-{port}"  # A browser shares its cookies between a host's ports.
        self._loop, self._stop = loop, stop
        thread = Thread(target=run_to_the_end, args=(loop, serve()), name=self.page, daemon=True)
        thread.start()

    def close(self) -> None:
        if self._loop:
            self._loop, self._host, self._origin = None, "", ""
            self._stop()

    def _tls(self, host: str) -> ssl.SSLContext | None:
        return None

    @abstractmethod
    def _actions(self) -> dict[tuple[str, str], Action]:
        """By method and name."""

    async def _guard(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, _, name = request.path.removeprefix("/").partition("/")
        guest = self.guests.find(secret, request.cookies.get(self._cookie, ""))
        if guest is None and (request.method, name) == ("GET", "") and is_same(secret, self.guests.secret):
            guest = self.guests.admit(request.remote or "")
            if guest is None:
                return refusal(503, "Too many phones are connected.")
        if guest is None:
            return refusal(403, (PAGES / "old-code.txt").read_text("utf-8"))
        if not guest.may_ask():
            return refusal(429, "Too many requests.")
        if (request.content_length or 0) > self.most_bytes:
            return refusal(413, f"A request holds at most {self.most_bytes} bytes.")
        if (language := request.query.get("language")) in LANGUAGES:
            guest.language = language
        guest.open_requests += 1
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                response = await self._answer(guest, name, request.clone(client_max_size=self.most_bytes))
        except ValueError as error:
            return refusal(400, str(error))
        except TimeoutError:
            return refusal(408, "The request took too long.")
        finally:
            guest.open_requests -= 1
            guest.heard_at = time.monotonic()
        for header, value in HEADERS.items():
            response.headers.setdefault(header, value)
        return response

    async def _answer(self, guest: Guest, name: str, request: web.BaseRequest) -> web.Response:
        if action := self._actions().get((request.method, name)):
            guest.language = guest.language or self.language  # Whoever acts is listed in the window.
            return await action(guest, request)
        own = (f"{self.page}.js", "common.js", "style.css", "words.json")
        if request.method != "GET" or (name and name not in own):
            return refusal(404, "There is no such page.")
        file = name or f"{self.page}.html"
        text = (PAGES / file).read_text("utf-8").replace('<html lang="en">', f'<html lang="{self.language}">')
        response = web.Response(text=text, content_type=TYPES[PurePosixPath(file).suffix])
        if not name:
            response.set_cookie(
                self._cookie, guest.token, secure=request.secure, httponly=True, samesite="Lax"
            )
        return response


class LimitedServer(web.Server):
    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()


def run_to_the_end(loop: asyncio.AbstractEventLoop, serving: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(serving)


def refusal(status: int, reason: str) -> web.Response:
    """The connection ends with it, so that strangers hold none."""
    response = web.Response(status=status, text=reason, headers=HEADERS)
    response.force_close()
    return response
