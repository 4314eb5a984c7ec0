"""From what the user typed to the source that it means."""

import os
import re
from pathlib import Path

from referee.calls import say
from referee.errors import BadInput
from referee.names import Choices
from vision.capture import messages
from vision.capture.addresses import is_stream, may_be_an_address
from vision.capture.devices import Webcam, cameras, listing
from vision.capture.files import VideoFile
from vision.capture.live import LiveSource
from vision.capture.machine import THIS_MACHINE, Machine
from vision.capture.source import Report, Source
from vision.capture.streams import open_stream


def open_source(text: str | Path, report: Report | None = None, machine: Machine = THIS_MACHINE) -> Source:
    """Opens a video file, a camera by its index or name, or a stream's URL.

    `report` is told, on the reading thread, each line about a camera's trouble or a file's early end.
    """
    text = str(text)
    if is_stream(text):
        return open_stream(text, report, machine)
    if os.path.isfile(text):  # noqa: PTH113  (`Path` would raise an error that quotes a very long address.)
        return VideoFile(Path(text), report, machine)
    if number := re.fullmatch(r"(?:/dev/video)?(\d{1,3})", text.strip()):
        index = int(number[1])
    elif os.path.exists(text):  # noqa: PTH110
        raise BadInput(say(messages.A_FOLDER if Path(text).is_dir() else messages.A_DEVICE, name=text))
    else:
        index = _index_named(text, machine)
    webcam = Webcam(index, machine)
    source = LiveSource(webcam.name, webcam.open(), webcam.reopen, report, machine)
    source.address = webcam.address
    return source


def _index_named(text: str, machine: Machine) -> int:
    found, wanted = cameras(machine), text.strip().casefold()
    if not wanted:
        raise BadInput(
            say(messages.NO_SOURCE if found else messages.NO_SOURCE_AT_ALL, cameras=listing(found))
        )
    exact = [camera for camera in found if camera.name.casefold() == wanted]
    partial = [camera for camera in found if wanted in camera.name.casefold()]
    if exact or len({camera.name for camera in partial}) == 1:
        return (exact or partial)[0].index
    if may_be_an_address(text):  # It is not quoted, since it may hold a password.
        raise BadInput(say(messages.NO_SCHEME))
    if partial:
        raise BadInput(say(messages.WHICH_CAMERA, name=text, cameras=listing(partial)))
    if close := Choices("camera", (camera.name for camera in found)).closest(text):
        raise BadInput(say(messages.MISSPELT_CAMERA, name=text, camera=close))
    if Path(text).suffix or len(Path(text).parts) > 1:
        raise BadInput(say(messages.NO_SUCH_FILE, name=text))
    cause = messages.NO_FILE_OR_CAMERA if found else messages.NO_FILE_NOR_ANY_CAMERA
    raise BadInput(say(cause, name=text, cameras=listing(found)))
