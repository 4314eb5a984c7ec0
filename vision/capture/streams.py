"""Opens a stream, or says why its address gives no video."""

from functools import partial
from urllib.parse import SplitResult

import cv2

from referee.calls import say
from referee.errors import BadInput
from vision.capture import messages
from vision.capture.addresses import read_address, shown
from vision.capture.live import SILENT_SECONDS, LiveSource
from vision.capture.machine import Capture, Machine
from vision.capture.probing import Answer
from vision.capture.source import Report, Source

CONNECT_SECONDS = 8.0  # A phone that is asleep on Wi-Fi answers within this.
SETTINGS = (
    *(cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, int(CONNECT_SECONDS * 1000)),
    *(cv2.CAP_PROP_READ_TIMEOUT_MSEC, int(SILENT_SECONDS * 1000)),
    *(cv2.CAP_PROP_N_THREADS, 1),  # Each further thread holds back a frame.
)
# Camera apps show the address of their web page. These are the paths and queries of their videos.
USUAL_VIDEOS = (
    *((path, "") for path in ("/video", "/videofeed", "/mjpegfeed", "/live", "/stream", "/mjpeg")),
    *((path, "") for path in ("/video.mjpg", "/stream.mjpg", "/mjpg/video.mjpg")),
    ("/", "action=stream"),
)
CAUSES = {
    Answer.NO_SUCH_PATH: messages.NO_SUCH_PATH,
    Answer.PAGE: messages.WEB_PAGE,
    Answer.PICTURE: messages.STILL_PICTURE,
    Answer.LOGIN: messages.NEEDS_LOGIN,
}


def open_stream(text: str, report: Report | None, machine: Machine) -> Source:
    address = read_address(text)
    if not machine.has_ffmpeg():
        raise BadInput(say(messages.NO_FFMPEG, name=shown(text)))
    if source := _source(address, report, machine):
        return source
    answer = machine.probe(address)
    for path, query in USUAL_VIDEOS if answer is Answer.PAGE else ():
        usual = address._replace(path=path, query=query, fragment="")
        there = machine.probe(usual)
        if there is Answer.OTHER and (source := _source(usual, report, machine)):
            return source
        if there is Answer.LOGIN:
            answer = there
    is_refused = answer is Answer.LOGIN and address.username is not None
    cause = messages.WRONG_LOGIN if is_refused else CAUSES.get(answer, messages.NO_ANSWER)
    raise BadInput(say(cause, name=shown(text)))


def _source(address: SplitResult, report: Report | None, machine: Machine) -> Source | None:
    url = address.geturl()
    if (capture := _connect(url, machine)) is None:
        return None
    source = LiveSource(shown(url), capture, partial(_connect, url, machine), report, machine, stream=True)
    source.address = url
    return source


def _connect(url: str, machine: Machine) -> Capture | None:
    capture = machine.open(url, cv2.CAP_FFMPEG, SETTINGS)
    if capture.isOpened() and capture.grab() and capture.grab():  # To FFmpeg, a picture is a film of one.
        return capture
    capture.release()
    return None
