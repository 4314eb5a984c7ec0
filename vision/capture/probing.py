"""Asks a stream's server what it has at an address. FFmpeg only says that it found no video there."""

import socket
from enum import Enum, auto
from http.client import HTTPException
from urllib import request
from urllib.error import HTTPError
from urllib.parse import SplitResult, unquote

ANSWER_SECONDS = 3.0
RTSP_PORT = 554


class Answer(Enum):
    NONE = auto()
    LOGIN = auto()
    NO_SUCH_PATH = auto()
    PAGE = auto()
    PICTURE = auto()
    OTHER = auto()  # A video, perhaps.


STATUSES = {401: Answer.LOGIN, 403: Answer.LOGIN, 404: Answer.NO_SUCH_PATH}


def probe(address: SplitResult) -> Answer:
    ask = {"http": _by_http, "https": _by_http, "rtsp": _by_rtsp}.get(address.scheme)
    try:
        return ask(address) if ask else Answer.NONE
    except (OSError, ValueError, HTTPException):
        return Answer.NONE


def _by_http(address: SplitResult) -> Answer:
    url, logins = _without_login(address), request.HTTPPasswordMgrWithDefaultRealm()
    if address.username is not None:
        logins.add_password(None, url, unquote(address.username), unquote(address.password or ""))
    handlers = request.HTTPDigestAuthHandler(logins), request.HTTPBasicAuthHandler(logins)
    try:
        with request.build_opener(request.ProxyHandler({}), *handlers).open(
            url, None, ANSWER_SECONDS
        ) as reply:
            kind = reply.headers.get("Content-Type", "").lower()
    except HTTPError as error:
        error.close()
        return STATUSES.get(error.code, Answer.NONE)
    return Answer.PAGE if "html" in kind else Answer.PICTURE if kind.startswith("image/") else Answer.OTHER


def _by_rtsp(address: SplitResult) -> Answer:
    with socket.create_connection((address.hostname, address.port or RTSP_PORT), ANSWER_SECONDS) as server:
        server.sendall(f"DESCRIBE {_without_login(address)} RTSP/1.0\r\nCSeq: 1\r\n\r\n".encode())
        _, status, *_ = server.recv(200).split()
    return STATUSES.get(int(status), Answer.OTHER)


def _without_login(address: SplitResult) -> str:
    return address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()
