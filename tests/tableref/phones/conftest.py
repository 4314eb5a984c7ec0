"""A phone's requests without a browser, and a bad Wi-Fi. All of it is on loopback."""

import json
import socket
import ssl
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPSConnection
from queue import SimpleQueue
from random import Random
from threading import Thread
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest

from tableref.phones.camera import CameraSite
from vision.home import data_folder


class Client:
    """It trusts the certificate in the data folder, and checks it as a browser would."""

    def __init__(self, url):
        self.url, self.cookie, self.headers = urlsplit(url), "", {}
        assert self.url.hostname == "127.0.0.1"

    def connect(self):
        if self.url.scheme == "http":
            return HTTPConnection(self.url.netloc, timeout=60)
        trust = ssl.create_default_context(cafile=data_folder() / "phones" / "127.0.0.1.pem")
        return HTTPSConnection(self.url.netloc, timeout=60, context=trust)

    def ask(self, name="", body=None, path=None, **headers):
        connection = self.connect()
        try:
            method, headers = "GET" if body is None else "POST", {"Cookie": self.cookie, **headers}
            connection.request(method, (path or self.url.path) + name, body, headers)
            response = connection.getresponse()
            self.headers = response.headers
            self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            return response.status, response.read()
        finally:
            connection.close()

    def join(self):
        assert self.ask()[0] == 200
        return self

    def post(self, *shots, run="1"):
        """Each shot is its milliseconds and its JPEG. Gives the state, or the status of a refusal."""
        listing = ",".join(f"{taken}:{len(jpeg)}" for taken, jpeg in shots)
        status, answer = self.ask(
            f"frames?language=en&run={run}&shots={listing}", b"".join(it for _, it in shots)
        )
        return json.loads(answer)["state"] if status == 200 else status


class Wifi:
    """Passes a site's connections on, late, slowly, or not at all."""

    def __init__(self, url):
        self.jitter_seconds, self.bytes_per_s, self.is_down = 0.0, 1e9, False
        self._site, self._random, self._open = urlsplit(url), Random(0), []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = self._site._replace(netloc=f"127.0.0.1:{self._listener.getsockname()[1]}").geturl()
        Thread(target=self._accept, daemon=True).start()

    def drop(self):
        self.is_down = True
        while self._open:
            hang_up(self._open.pop())

    def close(self):
        self.drop()
        hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone = self._listener.accept()[0]
                if self.is_down:
                    hang_up(phone)
                    continue
                site = socket.create_connection(("127.0.0.1", self._site.port))
                self._open += [phone, site]
                for start, end in ((phone, site), (site, phone)):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=self._take, args=(start, air := SimpleQueue()), daemon=True).start()
                    Thread(target=self._give, args=(air, end), daemon=True).start()

    def _take(self, start, air):
        with suppress(OSError):
            while chunk := start.recv(1 << 16):
                air.put((time.monotonic() + self._random.uniform(0, self.jitter_seconds), chunk))
        air.put(None)

    def _give(self, air, end):
        with suppress(OSError):
            for due, chunk in iter(air.get, None):
                time.sleep(max(due - time.monotonic(), 0) + len(chunk) / self.bytes_per_s)
                end.sendall(chunk)
        hang_up(end)


def hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()


@pytest.fixture
def client():
    return Client


@pytest.fixture
def wifi():
    made = []
    yield lambda url: made.append(Wifi(url)) or made[-1]
    for each in made:
        each.close()


@pytest.fixture
def camera_site(monkeypatch):
    monkeypatch.setattr(CameraSite, "usual_port", 0)
    site = CameraSite()
    yield site
    site.close()


@pytest.fixture
def jpeg():
    return lambda level=128, size=(320, 180): cv2.imencode(
        ".jpg", np.full((*size[::-1], 3), level, np.uint8)
    )[1].tobytes()
