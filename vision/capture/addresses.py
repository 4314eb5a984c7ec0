"""A stream's address. Any part of it but the host may be a password, and so is neither shown nor stored."""

import re
from pathlib import PureWindowsPath
from urllib.parse import SplitResult, urlsplit

from referee.calls import say
from referee.errors import BadInput
from vision.capture import messages

SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp")
# The words and numbers of which cameras and their apps make their paths. Any other may be a secret.
USUAL_WORD = re.compile(
    r"(?:action|axis|cam|camera|cgi|ch|channels?|feed|h26[45]|html|index|jpe?g|live|main|media|mjpe?g|mp4|sdp"
    r"|stream|streaming|sub|subtype|ulaw|video|videofeed|mjpegfeed|)\d{0,2}|\d0\d|\d{3,4}x\d{3,4}",
    re.IGNORECASE,
)


def is_stream(text: str) -> bool:
    return "://" in text


def may_be_an_address(text: str) -> bool:
    """Of what is no file and no camera: whether it may be an address that is mistyped."""
    path = PureWindowsPath(text)
    if text.startswith(("/", ".", "~")) or (len(path.drive) == len("C:") and path.root):
        return text.startswith("//")
    starts_with_a_host = len(path.parts) > 1 and "." in path.parts[0]
    has_a_login = "@" in text and ":" in text
    # Only a camera's name has a colon before a space, or in brackets.
    has_a_scheme_or_port = ":" in text.partition("(")[0].replace(": ", "")
    has_keys = "?" in text or ("=" in text and "/" in text)
    is_an_ip_address = text.count(".") == 3 and text.strip().replace(".", "").isdecimal()
    return (
        is_an_ip_address
        or starts_with_a_host
        or has_a_login
        or has_a_scheme_or_port
        or has_keys
        or "//" in text
    )


def read_address(text: str) -> SplitResult:
    if text.strip().partition("://")[0].lower() not in SCHEMES:
        raise BadInput(say(messages.NO_SCHEME))
    try:
        address = urlsplit(text.strip())
        if address.hostname and address.port != 0:
            return address
    except ValueError:
        pass
    raise BadInput(say(messages.NO_HOST, name=shown(text)))


def shown(text: str) -> str:
    """What may be said of an address before the whole table."""
    scheme = text.strip().partition("://")[0].lower()
    start = f"{scheme}://" if scheme in SCHEMES else ""
    try:
        address = urlsplit(text.strip())
        address.port  # noqa: B018  (A password whose host is missing stands where the port should.)
    except ValueError:
        return f"{start}…"
    rest = address._replace(scheme="", netloc="").geturl()
    if not start or "@" in rest:  # A password with a slash in it ends the host too soon.
        return f"{start}…"
    is_usual = all(USUAL_WORD.fullmatch(word) for word in re.split(r"[/?&=._-]", rest))
    return start + address.netloc.rpartition("@")[2] + (rest if is_usual else "/…")
