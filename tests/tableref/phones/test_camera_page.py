"""Real Chromium at a phone's size, with a film for its camera."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import cv2
import pytest

from tableref.benchmarks.browser import new_phone, write_camera_film
from tableref.live.book import Book
from tableref.live.loop import Loop
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from tableref.live.table import read_table
from tableref.phones.source import PhoneSource, Shot
from tableref.simulator import slap_clip, table_file
from vision.capture.reel import Reel
from vision.types import Frame

RATE, SLOWER = 20, 2
STILL_SECONDS = 3  # Before and after the play: time for a fresh look, and for the last call.
# The film and the page's clock both run slow, so that a busy machine still sees the frames.
SLOW_MOTION = """
const ask = HTMLVideoElement.prototype.requestVideoFrameCallback;
HTMLVideoElement.prototype.requestVideoFrameCallback = function (tell) {
  return ask.call(this, (now, frame) => {
    window.framesShown = frame.presentedFrames;
    tell(now, { ...frame, captureTime: frame.captureTime / SLOWER });
  });
};
""".replace("SLOWER", str(SLOWER))
NOTE_QUALITIES = """
window.qualities = [];
const encode = HTMLCanvasElement.prototype.toDataURL;
HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
  qualities.push([quality, this.width]);
  return encode.call(this, type, quality);
};
"""
WATCHING = re.compile("The referee is watching|The Wi-Fi is")  # A busy machine seems a weak network.


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    """A mosquito and its slap."""
    folder, match = tmp_path_factory.mktemp("film"), slap_clip(0, players=3, gap=0.3)
    play = [frame.picture for frame in match.film((640, 360), RATE).frames()]
    pictures = [play[0]] * STILL_SECONDS * RATE + play + [play[-1]] * STILL_SECONDS * RATE
    # Chromium starts again at the end, so the last picture is held for as long as it may take to stop.
    write_camera_film(folder / "film.y4m", pictures + [play[-1]] * 5 * RATE, RATE // SLOWER)
    (folder / "table.toml").write_text(table_file(match.table), encoding="utf-8")
    yield SimpleNamespace(pictures=pictures, camera=folder / "film.y4m", table=folder / "table.toml")
    (folder / "film.y4m").unlink()


@pytest.fixture(scope="module")
def browser(chromium, film):
    with chromium(film.camera) as browser:
        yield browser


@pytest.fixture
def page(browser):
    page, faults = new_phone(browser), []
    page.on("pageerror", faults.append)
    yield page
    page.context.close()
    assert not faults


def refereed(film, source):
    with Store(None) as store:
        match = LiveMatch(Book.begin(store, read_table(film.table)))
        Loop(match, source).play_out()
        return [event.to_dict() for event in match.book.match.events]


@pytest.fixture(scope="module")
def from_the_file(film, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLEREF_HOME", str(tmp_path_factory.mktemp("home")))
        frames = (Frame(index / RATE, picture) for index, picture in enumerate(film.pictures))
        events = refereed(film, Reel("film", frames, RATE, None))
    assert [event["event"] for event in events] == ["flip", "discard", "slap"]
    return events


def untimed(event):
    order = sorted(event.get("times", ()), key=lambda player: event["times"][player])
    return event["event"], event.get("player"), event.get("card"), sorted(order), order[-1:]


@contextmanager
def watching(film):
    """`tableref watch phone`, as a user runs it."""
    command = [sys.executable, "-m", "ui", "watch", "phone", "--table", film.table, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as watch:

        def record():
            watch.send_signal(signal.SIGINT)
            return [json.loads(line) for line in watch.communicate(timeout=120)[0].splitlines()][1:]

        def told(start):
            return next(line for line in watch.stderr if line.startswith(start)).strip()

        try:
            yield SimpleNamespace(url=told("https://"), told=told, record=record)
        finally:
            watch.kill()


def play_to_the_end(page, film, watch):
    page.wait_for_function(f"() => window.framesShown >= {len(film.pictures)}", polling=200)
    page.get_by_role("button", name="Stop").tap()
    watch.told("tableref: warning: phone: no picture is coming")
    return [untimed(event) for event in watch.record()]


def test_a_film_from_the_phone_gives_the_files_events_while_strangers_are_refused(
    page, film, from_the_file, client, jpeg, camera_site
):
    page.add_init_script(SLOW_MOTION)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with watching(film) as watch:
        page.goto(watch.url)
        page.get_by_text("Why the warning?").wait_for()
        page.locator("button").first.tap()
        page.get_by_text(WATCHING).wait_for()
        stranger = client(watch.url)
        assert stranger.ask(path="/")[0] == 403
        assert stranger.ask(path=f"/{camera_site.guests.secret}/")[0] == 403  # Another evening's.
        assert stranger.join().post((1, jpeg() + bytes(2_000_000))) == 413
        assert play_to_the_end(page, film, watch) == [untimed(event) for event in from_the_file]
    assert all(url.startswith(watch.url) for url in asked)


def test_with_jitter_and_a_reload_it_gives_the_same_events(page, film, from_the_file, wifi):
    page.add_init_script(SLOW_MOTION)
    with watching(film) as watch:
        network = wifi(watch.url)
        network.jitter_seconds = 0.2
        page.goto(network.url)
        page.locator("button").first.tap()
        page.get_by_text(WATCHING).wait_for()
        page.reload()
        page.get_by_text(WATCHING).wait_for()
        first, *rest = play_to_the_end(page, film, watch)
    # After a long break the card that lies there is taken from a fresh look, which starts the round as well.
    assert first[2] == from_the_file[0]["card"]
    assert rest == [untimed(event) for event in from_the_file[1:]]


def test_bursts_change_no_slap_and_lost_frames_widen_its_margin(film, from_the_file):
    shots = [
        Shot(index / RATE, cv2.imencode(".jpg", it)[1].tobytes()) for index, it in enumerate(film.pictures)
    ]

    def slap(batches):
        class Sent(PhoneSource):
            def read(self, timeout=0):
                while (frame := super().read(0)) is None and not self.ended:
                    self.receive("", batches.pop(0)) if batches else self.close()
                return frame

        return refereed(film, Sent(clock=lambda: 0.0))[-1]

    random, bursts, rest = Random(0), [], list(shots)
    while rest:
        bursts.append([rest.pop(0) for _ in range(min(random.randint(1, 9), len(rest)))])
    even = slap([[shot] for shot in shots])
    assert slap(bursts) == even
    slowest, last = max(even["times"].items(), key=lambda it: it[1])

    def losing(start, end):
        return slap([[it] for it in shots if not last + start < it.taken < last + end])

    assert losing(-0.05, 0)["margin"] > even["margin"]
    # With its whole landing lost, its interval takes in the gap, and no other player is called the slowest.
    lost = losing(-0.02, 0.13)
    *_, before, latest = sorted(lost["times"].values())
    assert lost["margin"] > even["margin"]
    assert lost["times"][slowest] == latest or latest - before <= lost["margin"]


def film_for(page, source, frames):
    """The times of so many more frames."""
    times = []
    for _ in range(2400):
        times += [frame.t for frame in iter(lambda: source.read(0), None)]
        if len(times) >= frames:
            return times
        page.wait_for_timeout(50)
    raise AssertionError("no frames came")


def test_a_weak_network_costs_quality_before_frames_and_never_the_size(page, camera_site, wifi):
    source, network = camera_site.open(), wifi(camera_site.url)
    page.add_init_script(NOTE_QUALITIES)
    page.goto(network.url)
    page.locator("button").first.tap()
    film_for(page, source, 3)
    network.bytes_per_s = 40_000
    page.wait_for_function("() => qualities.at(-1)[0] < 0.4", polling=100)
    page.get_by_text("too weak for every frame").wait_for()
    qualities, widths = zip(*page.evaluate("qualities"), strict=True)
    assert (list(dict.fromkeys(qualities)), set(widths)) == ([0.8, 0.65, 0.5, 0.35], {640})


def test_it_advises_stays_awake_and_goes_on_after_a_lock_or_a_dropped_connection(page, camera_site, wifi):
    source, network = camera_site.open(), wifi(camera_site.url)
    page.add_init_script(
        "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release() {} });"
    )
    page.goto(network.url)
    page.locator("button").first.tap()
    page.locator("#advice p").first.wait_for()
    network.drop()
    page.get_by_text("The computer does not answer").wait_for()
    source.catch_up()
    network.is_down = False
    before = film_for(page, source, 2)
    lock = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return [locks, Boolean(video.srcObject)];
    }"""
    assert page.evaluate(lock, True) == [1, False]
    page.wait_for_timeout(500)
    source.catch_up()
    assert page.evaluate(lock, False)[0] == 2
    assert film_for(page, source, 10)[-1] > before[-1] + 0.5
    camera_site.guests.remove(camera_site.guests.everyone[0])
    page.get_by_text("This phone is no longer connected").wait_for()
    assert not page.evaluate("Boolean(video.srcObject)")


def test_a_camera_that_is_not_allowed_is_explained_in_the_phones_language(browser, camera_site):
    camera_site.listen()
    page = new_phone(browser, "fa-IR")
    page.context.clear_permissions()
    page.context.grant_permissions([])
    page.goto(camera_site.url)
    page.locator("button").first.tap()
    page.get_by_text("اجازهٔ دوربین داده نشد").wait_for()
    assert page.evaluate("document.dir") == "rtl"
    page.locator("select").select_option("vi")
    page.get_by_text("Camera chưa được cho phép").wait_for()
    page.context.close()
