"""The checks of `tableref doctor`. Each imports what it checks, since that may be what is broken."""

import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from importlib import import_module, metadata
from shutil import disk_usage
from time import perf_counter

from referee.errors import BadInput
from tableref.installing import install_command, pip_command

LIBRARIES = ("numpy", "cv2", "onnxruntime", "PIL", "pillow_heif", "platformdirs", "cv2_enumerate_cameras")
OPENCV_WHEELS = (
    "opencv-python",
    "opencv-python-headless",
    "opencv-contrib-python",
    "opencv-contrib-python-headless",
)
REINSTALL = f"Install Table Referee again: {install_command(again=True)}"
LEAST_FREE_BYTES = 500e6  # An evening's matches with their pictures fit many times over.
WATCH_SECONDS = 3.5  # Long enough for a dark or frozen picture to be reported.
PAIRING_SECONDS = 90.0  # To scan a code, and to tap through its warning.
SLAP_RATE = 25.0  # Frames a second below which many slaps are too close to call.
LEAST_WIDTH = 960  # Pixels, for a card to be readable with the whole middle of the table in view.


class Verdict(StrEnum):
    OK = "ok"
    WEAK = "warning"
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    verdict: Verdict
    found: str
    mend: str | None = None


def check_everything(sources: Sequence[str]) -> Iterator[Finding]:
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "install": _install,
        "data": _data_folder,
        "matches": _matches,
        "models": _models,
        "decks": _decks,
        "video": _video,
        "window": _window,
        "camera": partial(_cameras, sources),
    }
    for name, check in checks.items():
        try:
            yield from check()
        except ImportError as error:
            yield Finding(name, Verdict.BROKEN, f"not checked: {error}", "Mend the install first.")


def _install() -> Iterator[Finding]:
    faults = []
    for library in LIBRARIES:
        try:
            import_module(library)
        except (ImportError, OSError) as error:
            faults.append(
                Finding("install", Verdict.BROKEN, f"{library} cannot load: {error}", _mending(error))
            )
    if len(wheels := [wheel for wheel in OPENCV_WHEELS if _version(wheel)]) > 1:
        mend = f"Run {pip_command('uninstall', *wheels)} and then {install_command()}"
        faults.append(Finding("install", Verdict.WEAK, "two builds of OpenCV overwrite each other", mend))
    system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    training = "can train" if _version("ultralytics") else f"to train, run {install_command('train')}"
    found = f"Table Referee {_version('table-referee')}, {system}; {training}"
    yield from faults or [Finding("install", Verdict.OK, found)]


def _mending(error: Exception) -> str:
    if "libGL" in str(error) or "libglib" in str(error) or "libgthread" in str(error):
        return "On Debian or Ubuntu: sudo apt install libgl1 libglib2.0-0"
    if "DLL load failed" in str(error):
        return "Install Microsoft's Visual C++ Redistributable; on Windows N, also the Media Feature Pack."
    return REINSTALL


def _version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def _data_folder() -> Iterator[Finding]:
    from vision.home import data_folder

    folder = data_folder().absolute()
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        mend = "Set TABLEREF_HOME to a folder that you can write to."
        yield Finding("data", Verdict.BROKEN, f"{folder} cannot be written: {error.strerror}", mend)
        return
    free = disk_usage(nearest).free
    found = f"{folder}, {free / 1e9:.1f} GB free"
    if free < LEAST_FREE_BYTES:
        yield Finding("data", Verdict.WEAK, found, "Free some space, or set TABLEREF_HOME to another disk.")
    else:
        yield Finding("data", Verdict.OK, found)


def _matches() -> Iterator[Finding]:
    from tableref.live.history import History
    from tableref.live.store import Store, database_file

    if database_file().is_file():
        try:
            with Store(database_file()) as store:
                count = len(History(store).matches())
        except BadInput as error:  # Its line says what to do.
            yield Finding("matches", Verdict.BROKEN, str(error))
        else:
            yield Finding("matches", Verdict.OK, f"{count} in the history")


def _models() -> Iterator[Finding]:
    from vision.adopted import adoptions
    from vision.networks import NETWORKS, Network, shipped

    try:
        for network in NETWORKS:
            Network(shipped(network))
    except (BadInput, OSError) as error:
        yield Finding("models", Verdict.BROKEN, str(error), REINSTALL)
    else:
        yield Finding("models", Verdict.OK, ", ".join(NETWORKS))
    try:
        for adoption in adoptions():
            Network(adoption.path)
    except (BadInput, OSError) as error:
        mend = "This model was trained here. Go back to the one before it: tableref train --go-back"
        yield Finding("models", Verdict.BROKEN, str(error), mend)


def _decks() -> Iterator[Finding]:
    from vision.decks import BUILT_IN, deck_names, open_deck

    whole = []
    for name in deck_names():
        try:
            for _ in open_deck(name).faces():
                pass
        except (BadInput, OSError) as error:
            mend = REINSTALL if name in BUILT_IN else "Teach the deck again, or import a copy of it."
            yield Finding("decks", Verdict.BROKEN, str(error), mend)
        else:
            whole.append(name)
    if whole:
        yield Finding("decks", Verdict.OK, ", ".join(whole))


def _video() -> Iterator[Finding]:
    from vision.capture.machine import has_ffmpeg

    if has_ffmpeg():
        yield Finding("video", Verdict.OK, "OpenCV has FFmpeg")
        return
    mend = f"Run {install_command()}"
    if (sys.platform, platform.machine()) == ("win32", "ARM64"):  # Only the Intel build has it.
        mend = (
            "Delete .venv, and run: uv run --no-project --python cpython-3.13-windows-x86_64 bootstrap.py run"
        )
    yield Finding(
        "video", Verdict.WEAK, "this OpenCV has no FFmpeg: it reads no stream, and few videos", mend
    )


def _window() -> Iterator[Finding]:
    from ui.window.qt_libraries import prepare_qt, uses_x11

    try:
        prepare_qt()
    except BadInput as error:  # Its line says what to install.
        no_screen = sys.platform.startswith("linux") and uses_x11() and not os.environ.get("DISPLAY")
        yield Finding("window", Verdict.WEAK if no_screen else Verdict.BROKEN, str(error))
    else:
        yield Finding("window", Verdict.OK, "Qt and its system libraries load")


def _cameras(sources: Sequence[str]) -> Iterator[Finding]:
    from vision.capture import cameras

    if not (sources := sources or [str(camera.index) for camera in cameras()]):
        mend = "Plug in a webcam, or try a phone: tableref doctor phone. The demo needs no camera."
        yield Finding("camera", Verdict.WEAK, "none is connected", mend)
    for source in sources:
        try:
            yield _camera(source)
        except BadInput as error:
            yield Finding("camera", Verdict.BROKEN, str(error))


def _camera(text: str) -> Finding:
    from tableref.phones.source import WHAT_TO_CHECK
    from tableref.sources import is_phone, open_source

    with open_source(text) as source:
        if is_phone(text):
            until = perf_counter() + PAIRING_SECONDS
            while not (source.read() or source.trouble):
                if perf_counter() > until:
                    raise BadInput(f"{source.name}: {WHAT_TO_CHECK}")
        last, until = None, perf_counter() + WATCH_SECONDS
        while perf_counter() < until and not source.ended:
            last = source.read() or last
        trouble = source.warning
    if trouble or last is None:
        mend = "Uncover it and light the table; else try another USB port, and close programs that use it."
        found = trouble or f"{source.name}: no picture is coming"
        return Finding(
            "camera", Verdict.BROKEN, found.removesuffix("; reconnecting"), mend if source.live else None
        )
    height, width = last.picture.shape[:2]
    found = f"{source.name}: {width}×{height}, {source.rate:.0f} frames a second"
    if source.rate < SLAP_RATE:
        link = "bring the Wi-Fi closer" if is_phone(text) else "plug it in directly, not through a hub"
        mend = f"Slaps will often be too close to call. Add light, and {link}."
        return Finding("camera", Verdict.WEAK, found, mend)
    if max(width, height) < LEAST_WIDTH:
        return Finding(
            "camera", Verdict.WEAK, found, "The picture is small: keep the camera close to the cards."
        )
    return Finding("camera", Verdict.OK, found)
