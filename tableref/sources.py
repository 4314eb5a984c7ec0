"""Every source of frames: those that `vision` opens, and a phone's browser."""

import sys
from pathlib import Path

from tableref.phones.source import PHONE
from vision import capture
from vision.capture.source import Report


def open_source(text: str | Path, report: Report | None = None) -> capture.Source:
    """For `phone`, standard error gets the code, and the server runs until the source is closed."""
    if not is_phone(text):
        return capture.open_source(text, report)
    # The server's libraries take a moment to load, and most sources need none of them.
    from tableref.phones.camera import CameraSite
    from tableref.phones.qr import as_text

    site = CameraSite()
    source = site.open(report)
    source.on_close = site.close
    print(
        "Scan this code with a phone that is on the same Wi-Fi, or open the address on it.",
        site.url,
        as_text(site.url, coloured=sys.stderr.isatty()),
        "The phone warns once that the connection is not private, since this computer signs its own\n"
        "certificate. Choose Advanced or Show Details, and go on to the page.",
        sep="\n",
        file=sys.stderr,
        flush=True,
    )
    return source


def is_phone(text: str | Path) -> bool:
    return isinstance(text, str) and text.strip().casefold() == PHONE
