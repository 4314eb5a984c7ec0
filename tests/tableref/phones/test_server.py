import json
import os
import re
import socket
import stat
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import cv2
import numpy as np
import psutil
import pytest
from cryptography import x509

from referee.errors import BadInput
from tableref.live.advice import Flaw
from tableref.phones import certificate, guests, qr, server
from tableref.phones.camera import MOST_FRAME_BYTES, CameraSite
from tableref.phones.network import own_address
from tableref.phones.remote import RemoteSite, Tap
from ui import checkup


@pytest.fixture
def remote_site(monkeypatch):
    monkeypatch.setattr(RemoteSite, "usual_port", 0)
    site = RemoteSite(lambda: None, lambda guest, tap: site.taps.append(tap))
    site.taps = []
    site.listen()
    yield site
    site.close()


def test_nothing_listens_before_a_code_is_asked_for_or_after_the_end(camera_site, home):
    def listening():
        return {it.laddr for it in psutil.Process().net_connections() if it.status == "LISTEN"}

    before, threads = listening(), set(threading.enumerate())
    assert (camera_site.url, home.exists()) == ("", False)
    camera_site.open()
    assert listening() - before == {("127.0.0.1", urlsplit(camera_site.url).port)}
    camera_site.close()
    assert listening() <= before
    assert set(threading.enumerate()) <= threads


def test_every_request_needs_its_own_sites_secret(camera_site, remote_site, client):
    camera_site.listen()
    for site, other in ((camera_site, remote_site), (remote_site, camera_site)):
        phone = client(site.url).join()
        assert phone.ask("style.css")[0] == 200
        for path in ("/", "//", "/%D9%BE/", phone.url.path[:-2] + "/", urlsplit(other.url).path):
            names = ("", "style.css", "screen", "advice", "picture?name=a")
            assert {phone.ask(name, path=path)[0] for name in names} == {403}
            assert {phone.ask(name, b"{}", path=path)[0] for name in ("frames", "tap")} == {403}
    assert RemoteSite(print, print).guests.secret != remote_site.guests.secret


def test_it_serves_only_its_own_page_which_may_load_nothing_else(remote_site, client):
    phone = client(remote_site.url).join()
    assert phone.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert phone.headers["Referrer-Policy"] == "no-referrer"
    names = ("camera.js", "camera.html", "advice", "../server.py", "..%2Fserver.py", "picture?name=view")
    assert {phone.ask(name)[0] for name in names} == {404}
    assert not [page.name for page in server.PAGES.iterdir() if re.search(r"\w://", page.read_text("utf-8"))]


def test_a_removed_phone_cannot_come_back_by_the_old_code_and_the_others_stay(remote_site, client):
    old = remote_site.url
    friend, stranger = client(old).join(), client(old).join()
    remote_site.guests.remove(remote_site.guests.everyone[1])
    assert (friend.ask()[0], stranger.ask()[0], client(old).ask()[0]) == (200, 403, 403)
    assert client(remote_site.url).ask()[0] == 200


def test_a_phone_gets_only_the_pictures_on_its_own_screen(remote_site, client):
    one, other = client(remote_site.url).join(), client(remote_site.url).join()
    grey = {"grey": lambda: np.full((8, 8, 3), 99, np.uint8)}
    remote_site.show(remote_site.guests.everyone[0], {"language": "fa", "title": "<b>"}, grey)
    assert json.loads(one.ask("screen?language=fa")[1])["title"] == "<b>"
    assert cv2.imdecode(np.frombuffer(one.ask("picture?name=grey")[1], np.uint8), 0).mean() == 99
    assert other.ask("picture?name=grey")[0] == 404


def test_a_tap_that_is_malformed_or_too_large_is_refused(remote_site, client):
    phone = client(remote_site.url).join()
    bad = (
        b"",
        b"\xff",
        b"[]",
        b"[" * 1900,
        b'{"button": 1, "numbers": []}',
        b'{"button": "a", "numbers": [true]}',
    )
    assert {phone.ask("tap", body)[0] for body in bad} == {400}
    assert phone.ask("tap", b" " * 2001)[0] == 413
    assert phone.ask("tap", iter([b" " * 1500] * 2))[0] == 413  # In chunks, with no length given.
    assert phone.ask("tap", b'{"button": "a", "numbers": [3]}')[0] == 200
    assert remote_site.taps == [Tap("a", (3,))]


def test_bad_frames_are_refused_and_the_next_good_one_is_seen(camera_site, client, jpeg):
    source, phone = camera_site.open(), client(camera_site.url).join()
    assert phone.ask("frames", b"", **{"Content-Length": str(CameraSite.most_bytes + 1)})[0] == 413
    assert phone.post((1, jpeg() + bytes(MOST_FRAME_BYTES))) == 413
    assert phone.post((1, jpeg(size=(1928, 200)))) == phone.post((1, jpeg(size=(2, 2)))) == 413
    assert phone.post(*((index, jpeg()) for index in range(31))) == 413
    assert {phone.post((taken, jpeg())) for taken in ("nan", "inf", -1, "soon")} == {400}
    assert {phone.post((1, body)) for body in (b"", b"<svg/>", jpeg()[:30])} == {400}
    assert phone.ask("frames?shots=1:9999", jpeg())[0] == 400
    assert source.read(0) is None
    assert phone.post((1, jpeg(200))) == "filming"
    assert source.read().picture.mean() == 200


def test_a_phone_that_asks_too_often_is_refused_and_the_others_are_not(remote_site, client, monkeypatch):
    monkeypatch.setattr(guests, "REQUESTS_PER_S", 0)
    hasty, calm = client(remote_site.url).join(), client(remote_site.url).join()
    statuses = [hasty.ask("style.css")[0] for _ in range(guests.MOST_REQUESTS_IN_A_BURST)]
    assert (statuses[-2:], calm.ask("style.css")[0]) == ([200, 429], 200)


def test_a_full_table_takes_a_new_phone_only_in_the_place_of_one_that_left(remote_site, client, monkeypatch):
    monkeypatch.setattr(guests, "PRESENT_SECONDS", 1e6)
    phones = [client(remote_site.url).join() for _ in range(guests.MOST_GUESTS)]
    assert client(remote_site.url).ask()[0] == 503
    remote_site.guests.everyone[3].heard_at -= 2e6
    assert client(remote_site.url).ask()[0] == 200
    assert [it.ask("style.css")[0] for it in phones[2:5]] == [200, 403, 200]


def test_connections_are_limited_and_silent_ones_do_not_last(client, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(RemoteSite, "usual_port", 0)
    for idle_seconds, is_full in ((600, True), (0.2, False)):
        monkeypatch.setattr(server, "IDLE_SECONDS", idle_seconds)
        with closing(RemoteSite(print, print)) as site, ExitStack() as stack:
            site.listen()
            address = ("127.0.0.1", urlsplit(site.url).port)
            for _ in range(4 if is_full else 1):
                last = stack.enter_context(socket.create_connection(address, 60))
            assert last.recv(1) == b""


def test_the_first_phone_stays_the_camera_until_it_stops(camera_site, client, jpeg, monkeypatch):
    monkeypatch.setattr("tableref.phones.camera.SILENT_SECONDS", 1e6)
    camera_site.listen()
    first, second = client(camera_site.url).join(), client(camera_site.url).join()
    assert first.post((1, jpeg())) == "idle"
    source = camera_site.open()
    assert (second.post((1, jpeg(50))), first.post((2, jpeg(100)))) == ("taken", "filming")
    camera_site.guests.remove(camera_site.filming)
    assert (first.post((3, jpeg())), second.post((2, jpeg(150)))) == (403, "filming")
    assert [source.read().picture.mean() for _ in range(2)] == [100, 150]


def test_a_client_that_only_posts_frames_is_listed_and_a_link_preview_is_not(camera_site, client):
    camera_site.open()
    phone = client(camera_site.url).join()
    assert not camera_site.guests.joined
    assert phone.ask("frames", b"")[0] == 200
    assert camera_site.guests.joined == [camera_site.filming]


def test_doctor_waits_for_a_phone_and_says_what_to_check_when_none_comes(client, jpeg, monkeypatch):
    monkeypatch.setattr(CameraSite, "usual_port", 0)
    monkeypatch.setattr(checkup, "PAIRING_SECONDS", 0)
    (finding,) = checkup._cameras(["phone"])
    assert (finding.verdict, "firewall" in finding.found) == (checkup.Verdict.BROKEN, True)

    def open_and_film(site, report, open=CameraSite.open):
        source = open(site, report)
        client(site.url).join().post(*((index * 1000 / 30, jpeg(size=(1280, 720))) for index in range(9)))
        return source

    monkeypatch.setattr(CameraSite, "open", open_and_film)
    monkeypatch.setattr(checkup, "WATCH_SECONDS", 0.3)
    (finding,) = checkup._cameras(["phone"])
    assert (finding.verdict, finding.found) == (checkup.Verdict.OK, "phone: 1280×720, 30 frames a second")


def test_the_key_is_private_kept_and_made_again_when_old_or_damaged(home, monkeypatch):
    path = home / "phones" / "127.0.0.1.pem"

    def made():
        certificate.tls_context("127.0.0.1")
        assert os.name == "nt" or stat.S_IMODE(path.stat().st_mode) == 0o600
        return x509.load_pem_x509_certificate(path.read_bytes())

    first = made()
    assert made() == first
    assert (first.not_valid_after_utc - first.not_valid_before_utc).days <= 825
    purposes = first.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert list(purposes) == [x509.oid.ExtendedKeyUsageOID.SERVER_AUTH]
    path.write_bytes(path.read_bytes()[40:])
    assert (second := made()) != first
    monkeypatch.setattr(certificate, "SPARE_DAYS", certificate.VALID_DAYS)
    assert made() != second
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7", "wlp3s0": "192.168.1.20"},
            "192.168.1.20",
        ),
        ({"vEthernet (WSL)": "172.20.0.1", "Ethernet": "169.254.3.3", "WLAN 2": "10.1.1.5"}, "10.1.1.5"),
        ({"utun3": "10.8.0.2", "en0 down": "192.168.0.9", "en5": "172.20.10.2"}, "172.20.10.2"),
        ({"lo": "127.0.0.1", "eth0": "93.184.216.34"}, None),
    ],
)
def test_the_address_is_chosen_from_the_interfaces_with_no_socket(interfaces, chosen, monkeypatch):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=it)] for name, it in interfaces.items()
    }
    monkeypatch.delenv("TABLEREF_BIND")
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {it: SimpleNamespace(isup="down" not in it) for it in interfaces}
    )
    monkeypatch.setattr(socket, "socket", None)
    if chosen:
        assert own_address() == chosen
    else:
        with pytest.raises(BadInput, match="on no local network"):
            own_address()


@pytest.mark.parametrize("bind", ["0.0.0.0", "localhost", "127.0.0.1:80"])
def test_a_setting_that_is_not_one_address_is_refused(bind, monkeypatch):
    monkeypatch.setenv("TABLEREF_BIND", bind)
    with pytest.raises(BadInput, match=f"TABLEREF_BIND: {bind} must be one IPv4 address"):
        own_address()


def test_a_port_that_is_taken_gives_way_to_another(remote_site, client, monkeypatch):
    monkeypatch.setattr(RemoteSite, "usual_port", urlsplit(remote_site.url).port)
    with closing(RemoteSite(print, print)) as second:
        second.listen()
        assert (client(second.url).ask()[0], client(remote_site.url).ask()[0]) == (200, 200)


def test_the_terminals_code_scans(remote_site):
    halves = {" ": (0, 0), "▀": (255, 0), "▄": (0, 255), "█": (255, 255)}
    lines = qr.as_text(remote_site.url, coloured=False).splitlines()
    drawn = np.uint8([[halves[letter][half] for letter in line] for line in lines for half in (0, 1)])
    assert cv2.QRCodeDetectorAruco().detectAndDecode(drawn.repeat(6, 0).repeat(6, 1))[0] == remote_site.url


def test_the_pages_have_every_sentence_in_every_language():
    words = json.loads((server.PAGES / "words.json").read_text("utf-8"))
    assert {flaw.name.lower() for flaw in Flaw} <= set(words)
    for key, sentences in words.items():
        assert tuple(sentences) == server.LANGUAGES, key
        assert len({"{number}" in sentence for sentence in sentences.values()}) == 1, key
