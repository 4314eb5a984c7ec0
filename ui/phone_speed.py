"""Measures the phones on loopback: a camera's frames a second, and the time from a tap to the window.

One Chromium stands for the camera and ten remotes, and shares this machine. Close other programs first.
"""

import argparse
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import Browser, Page

from referee.match import Judged
from tableref.benchmarks.browser import chromium, new_phone, write_camera_film
from tableref.benchmarks.speed.row import HEADING, Row
from tableref.live.table import parse_table
from tableref.simulator import simulate, table_file
from ui.window.launch import start_application

REMOTES, SIZE, RATE = 10, (1280, 720), 30
FILM_SECONDS = 4.0  # It plays over and over.
TARGET_MILLISECONDS = 200
LOOK_MILLISECONDS = 50
NOTE_TAPS = "addEventListener('click', () => (window.tappedAt = Date.now()), true)"
NOTE_FRAMES = """
window.sent = [];
const send = fetch;
window.fetch = (address, options) => {
  const shots = new URL(address, location).searchParams.get("shots");
  return send(address, options).then((answer) => (shots && sent.push(...shots.split(",")), answer));
};
"""


def seated(browser: Browser, url: str, player: str) -> Page:
    page = new_phone(browser)
    page.add_init_script(NOTE_TAPS)
    page.goto(url)
    page.get_by_role("button", name=player, exact=True).tap()
    page.get_by_role("button", name="Pass the turn").wait_for()
    return page


def tap_row(what: str, remotes: Sequence[Page], taps: int, passes: list[float]) -> Row:
    """`passes` grows by the time at which the window has painted each."""
    delays = []
    for index in range(taps):
        page, before = remotes[index % len(remotes)], len(passes)
        page.get_by_role("button", name="Pass the turn").tap()
        time.sleep(1.0)  # The button rests for about as long.
        if len(passes) > before:  # Else the camera's own event made the tap stale.
            delays.append(1000 * passes[before] - page.evaluate("tappedAt"))
        elif not page.locator("#note").is_visible():
            delays.append(1000.0)
    slow = quantiles(delays, n=20, method="inclusive")[-1]
    measured = f"median {median(delays):.0f} ms; 95% within {slow:.0f} ms; {len(delays)} taps"
    return Row(what, measured, f"{TARGET_MILLISECONDS} ms", slow <= TARGET_MILLISECONDS)


def frame_row(what: str, camera: Page, seconds: float) -> Row:
    """Of the frames that the laptop has confirmed."""
    camera.evaluate("sent.length = 0")
    time.sleep(seconds)
    shots = [[float(it) for it in shot.split(":")] for shot in camera.evaluate("sent")]
    rate = 1000 * (len(shots) - 1) / (shots[-1][0] - shots[0][0])
    kilobytes = median(size for _, size in shots) / 1000
    return Row(what, f"{rate:.1f} frames a second of the film's {RATE}; {kilobytes:.0f} kB each")


def measure(folder: Path, taps: int, seconds: float) -> list[Row]:
    application = start_application()
    from PySide6.QtCore import QTimer

    from ui.window.phone import Phones
    from ui.window.play.remotes.hub import Remotes
    from ui.window.waiting import in_background
    from ui.window.window import Window

    match, film = simulate("mooshtatil", 0, REMOTES), folder / "film.y4m"
    write_camera_film(film, (it.picture for it in match.film(SIZE, RATE).frames(0, FILM_SECONDS)), RATE)
    window, passes = Window(), list[float]()
    window.show()
    window.begin(table := parse_table(table_file(match.table)), None)
    link = window.link
    assert link
    remote_site, camera_site = Remotes.of(window).serve(), Phones.of(window).serve_camera()

    def note(news: Sequence[Judged]) -> None:
        if any(judged.event.name == "pass" for judged in news):
            window.repaint()
            passes.append(time.time())

    def drive() -> Iterator[Row]:
        with chromium(film) as browser:
            remotes = [seated(browser, remote_site.url, player) for player in table.header.players]
            yield tap_row("From a tap to the window, scoring by hand", remotes, taps, passes)
            link.loop.switch_to(camera_site.open())
            camera = new_phone(browser)
            camera.add_init_script(NOTE_FRAMES)
            camera.goto(camera_site.url)
            camera.locator("button").first.tap()
            camera.locator("#advice p").first.wait_for()
            yield frame_row("A phone's camera at 720p, refereed", camera, seconds)
            yield tap_row("From a tap to the window, with that camera", remotes, taps, passes)

    link.heard.connect(note)
    rows, timer = in_background(lambda: list(drive())), QTimer(window, interval=LOOK_MILLISECONDS)
    timer.timeout.connect(lambda: rows.done() and application.exit())
    timer.start()
    application.exec()
    window.close()
    return rows.result()


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ui.phone_speed", description=__doc__)
    parser.add_argument("--taps", type=int, default=40, help="so many for each figure")
    parser.add_argument("--seconds", type=float, default=15.0, help="of film, for the frame rate")
    args = parser.parse_args(argv)
    if args.taps < 2 or not args.seconds >= 2:
        parser.error("--taps and --seconds must be at least 2")
    with TemporaryDirectory() as scratch:
        apart = {"TABLEREF_HOME": scratch, "TABLEREF_BIND": "127.0.0.1", "QT_QPA_PLATFORM": "offscreen"}
        with patch.dict(os.environ, apart):
            print(HEADING, *(row.line for row in measure(Path(scratch), args.taps, args.seconds)), sep="\n")


if __name__ == "__main__":
    main()
