"""Real streams from a camera app that is played on this machine, and what is kept of their addresses."""

import socketserver
import threading
import time
from base64 import b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import keyring
import numpy as np
import pytest

from referee.errors import BadInput
from tableref.live.evening import Evening
from tableref.live.table import table_from
from vision.capture import keeping, open_source
from vision.capture.keeping import noted, recalled
from vision.capture.live import MOTION_JPEG

JPEG = cv2.imencode(".jpg", np.full((90, 160, 3), 128, np.uint8))[1].tobytes()


class CameraApp(BaseHTTPRequestHandler):
    def do_GET(self):
        app = self.server
        login = app.login and f"Basic {b64encode(app.login.encode()).decode()}"
        if login and self.headers["Authorization"] != login:
            self.answer(401, "text/html", b"", **{"WWW-Authenticate": 'Basic realm="camera"'})
        elif self.path == app.video:
            self.answer(200, "multipart/x-mixed-replace; boundary=next")
            part = b"--next\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(JPEG)
            with suppress(OSError):
                while True:
                    self.wfile.write(part + JPEG + b"\r\n")
                    time.sleep(0.004)
        elif self.path == "/shot.jpg":
            self.answer(200, "image/jpeg", JPEG)
        else:
            self.answer(200 if self.path == "/" else 404, "text/html", b"<html></html>")

    def answer(self, status, kind, body=None, **headers):
        self.send_response(status)
        length = {} if body is None else {"Content-Length": len(body)}
        for header in {"Content-Type": kind, **length, **headers}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    with server:
        yield f"127.0.0.1:{server.server_address[1]}"
        server.shutdown()


@pytest.fixture
def app(monkeypatch):
    monkeypatch.delenv("http_proxy", raising=False)
    server = ThreadingHTTPServer(("127.0.0.1", 0), CameraApp)
    server.video, server.login = "/video", None
    with serving(server) as server.host:
        yield server


@pytest.fixture
def system_keyring(monkeypatch):
    kept = {}
    monkeypatch.setattr(keyring, "get_password", lambda _, name: kept.get(name))
    monkeypatch.setattr(keyring, "set_password", lambda _, name, secret: kept.update({name: secret}))
    return kept


def restart():
    keeping._in_this_process.clear()


def test_a_web_page_leads_to_its_video_with_the_same_login(app):
    app.video, app.login = "/mjpegfeed", "me:secret"
    with open_source(f"http://me:secret@{app.host}") as source:
        assert source.name == f"http://{app.host}/mjpegfeed"
        assert source.address == f"http://me:secret@{app.host}/mjpegfeed"
        assert next(iter(source)).picture.shape == (90, 160, 3)


def test_motion_jpeg_is_known_for_what_it_is(app):
    capture = cv2.VideoCapture(f"http://{app.host}/video", cv2.CAP_FFMPEG)
    assert capture.get(cv2.CAP_PROP_FOURCC) == MOTION_JPEG
    capture.release()


@pytest.mark.parametrize(
    ("typed", "login", "cause"),
    [
        ("http://{}/", None, "this is a web page"),
        ("http://{}/shot.jpg", None, "one still picture"),
        ("http://{}/video", None, "no video at this path"),
        ("http://{}/odd", "me:secret", "wants a login; put NAME:PASSWORD@"),
        ("http://me:guess@{}/odd", "me:secret", "did not take this one"),
        ("{}/odd", None, "starts with http://"),
    ],
)
def test_an_address_with_no_video_names_the_cause(app, typed, login, cause):
    app.video, app.login = "/odd", login
    with pytest.raises(BadInput, match=cause):
        open_source(typed.format(app.host))


def test_an_rtsp_camera_that_wants_a_login_says_so():
    class Locked(socketserver.StreamRequestHandler):
        def handle(self):
            while self.rfile.readline().strip():
                pass
            self.wfile.write(b"RTSP/1.0 401 Unauthorized\r\nCSeq: 1\r\n\r\n")

    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Locked)
    with serving(server) as host, pytest.raises(BadInput, match="wants a login"):
        open_source(f"rtsp://{host}/live")


def test_a_match_is_resumed_with_its_whole_address_and_stores_no_secret(app, system_keyring, home):
    app.video, app.login = "/pathword/video?key=queryword", "me:loginword"
    address = f"http://{app.login}@{app.host}{app.video}"
    seats = [{"name": "A", "at": [0, 0]}, {"name": "B", "at": [1, 1]}]
    with Evening() as evening, open_source(address) as source:
        evening.open_book(table_from({"game": "cockroach-poker", "seats": seats}), source)
    stored = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert app.host.encode() in stored
    assert not [word for word in (b"pathword", b"queryword", b"loginword") if word in stored]
    restart()
    with Evening() as evening:
        assert recalled(evening.last_table()[1]) == address


def test_two_streams_of_one_host_are_kept_apart_and_each_once(system_keyring):
    addresses = [f"rtsp://cam.invalid/{path}" for path in ("first", "second", "first")]
    notes = [noted(address) for address in addresses]
    restart()
    assert ([recalled(note) for note in notes], len(system_keyring)) == (addresses, 2)


def test_with_no_keyring_a_secret_lasts_for_the_evening_and_is_then_asked_for():
    note = noted(address := "rtsp://me:secret@cam.invalid/live")
    assert recalled(note) == address
    restart()
    with pytest.raises(BadInput, match=r"^rtsp://cam.invalid/live: .* type it again"):
        recalled(note)


@pytest.mark.parametrize(
    "rest", ["/video", "/?action=stream", "/mjpegfeed?640x480", "/Streaming/Channels/101"]
)
def test_a_usual_address_needs_no_keyring(rest):
    note = noted(address := f"http://cam.invalid:8080{rest}")
    restart()
    assert recalled(note) == address


def test_an_address_that_the_first_release_stored_may_lack_a_part_and_is_asked_for():
    with pytest.raises(BadInput, match="type it again"):
        recalled("http://cam.invalid/video")
