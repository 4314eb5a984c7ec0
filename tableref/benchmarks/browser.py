"""Chromium as a phone, for the tests and the benchmark. It can reach nothing but loopback."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import cv2
from playwright.sync_api import Browser, Page, sync_playwright

from referee.errors import BadInput
from vision.types import Picture

FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--use-fake-device-for-media-stream",
)
PATIENCE_MILLISECONDS = 90_000  # A busy machine is no failure.


def find_chromium() -> str | None:
    names = (os.environ.get("TABLEREF_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(film: Path | None = None) -> Iterator[Browser]:
    """Its camera plays the `film`, over and over, from the start each time that it is opened."""
    if (program := find_chromium()) is None:
        raise BadInput("Chromium is needed: install it, or set TABLEREF_CHROMIUM to its program")
    camera = [f"--use-file-for-fake-video-capture={film}"] if film else []
    with sync_playwright() as driver:
        yield (browser := driver.chromium.launch(executable_path=program, args=[*FLAGS, *camera]))
        browser.close()


def new_phone(browser: Browser, locale: str = "en-GB") -> Page:
    """Its owner has tapped through the certificate's warning, and allows the camera."""
    context = browser.new_context(
        viewport={"width": 375, "height": 667},
        is_mobile=True,
        has_touch=True,
        locale=locale,
        ignore_https_errors=True,
        permissions=["camera"],
    )
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    return context.new_page()


def write_camera_film(path: Path, pictures: Iterable[Picture], rate: int) -> None:
    """As YUV4MPEG, the one format of Chromium's stand-in camera that has a frame rate."""
    first = next(pictures := iter(pictures))
    with path.open("wb") as file:
        file.write(f"YUV4MPEG2 W{first.shape[1]} H{first.shape[0]} F{rate}:1 Ip A1:1 C420jpeg\n".encode())
        for picture in chain([first], pictures):
            file.write(b"FRAME\n" + cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420).tobytes())
