"""From what the user typed to the source that it means."""

import re
from difflib import get_close_matches
from pathlib import Path

import cv2

from referee.errors import BadInput
from vision.capture.devices import Webcam, cameras, listing
from vision.capture.files import VideoFile
from vision.capture.live import SILENT_SECONDS, LiveSource
from vision.capture.machine import THIS_MACHINE, Capture, Machine
from vision.capture.source import Report, Source

STREAM_SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp")
CONNECT_SECONDS = 8.0  # A phone that is asleep on Wi-Fi answers within this.


def open_source(text: str | Path, report: Report | None = None, machine: Machine = THIS_MACHINE) -> Source:
    """Opens a video file, a camera by its index or name, or a stream's URL.

    `report` is told, on the reading thread, each line about a camera's trouble or a file's early end.
    On macOS, open a camera from the main thread.
    """
    text = str(text)
    if address := re.match(r"([a-zA-Z][a-zA-Z0-9+]+)://", text):
        return _stream(text, address[1].lower(), report, machine)
    path = Path(text)
    if path.is_file():
        return VideoFile(path, report, machine)
    if number := re.fullmatch(r"(?:/dev/video)?(\d{1,3})", text.strip()):
        index = int(number[1])
    elif text and path.exists():
        what = "a folder" if path.is_dir() else "a pipe or a device"
        raise BadInput(f"{text}: {what}, where a video file or a camera is needed")
    else:
        index = _index_named(text, machine)
    webcam = Webcam(index, machine)
    return LiveSource(webcam.name, webcam.open(), webcam.reopen, report, machine)


def _index_named(text: str, machine: Machine) -> int:
    found, wanted = cameras(machine), text.strip().casefold()
    if not wanted:
        raise BadInput(f"name a video file or a camera; {listing(found)}")
    exact = [camera for camera in found if camera.name.casefold() == wanted]
    partial = [camera for camera in found if wanted in camera.name.casefold()]
    if exact or len({camera.name for camera in partial}) == 1:
        return (exact or partial)[0].index
    if partial:
        raise BadInput(f"{text}: that could be more than one camera; {listing(partial)}")
    if close := get_close_matches(text, [camera.name for camera in found], 1):
        raise BadInput(f"{text}: no such camera; did you mean {close[0]}?")
    if Path(text).suffix or len(Path(text).parts) > 1:
        raise BadInput(f"{text}: no such file")
    raise BadInput(f"{text}: no such file or camera; {listing(found) if found else 'no camera is connected'}")


def _stream(url: str, scheme: str, report: Report | None, machine: Machine) -> Source:
    name = re.sub(r"(?<=://)[^/]*@|\?.*", "", url)  # Messages are shown to the whole table: no passwords.
    if scheme not in STREAM_SCHEMES:
        raise BadInput(f"{name}: a stream's address starts with one of {', '.join(STREAM_SCHEMES)}")
    timeouts = (
        *(cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, int(CONNECT_SECONDS * 1000)),
        *(cv2.CAP_PROP_READ_TIMEOUT_MSEC, int(SILENT_SECONDS * 1000)),
    )

    def connect() -> Capture | None:
        capture = machine.open(scheme + url[len(scheme) :], cv2.CAP_FFMPEG, timeouts)
        return capture if capture.isOpened() else None

    if (capture := connect()) is None:
        raise BadInput(f"{name}: no video comes from this address; is the camera on, and on this network?")
    return LiveSource(name, capture, connect, report, machine, stream=True)
