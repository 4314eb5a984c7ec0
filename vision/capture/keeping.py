"""How a camera is noted with a match, so that just that camera can be opened again.

A stream is noted as its shown name, `#` and a key. The key is empty if the name is the whole address. Else
the address is in the system's keyring or, where there is none, only in this process.
"""

import secrets
from itertools import count
from pathlib import Path

from referee.calls import say
from referee.errors import BadInput
from vision.capture import messages
from vision.capture.addresses import is_stream, shown

SERVICE = "Table Referee"
VIDEO_SUFFIXES = (".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm")

_in_this_process: dict[str, str] = {}


def noted(address: str) -> str:
    """Holds no secret."""
    if not is_stream(address):
        return address
    name = shown(address)
    if name == address:
        return f"{name}#"
    known = (note for note, kept in _in_this_process.items() if kept == address)
    note = _put_in_keyring(name, address) or next(known, None) or f"{name}#unkept-{secrets.token_hex(4)}"
    _in_this_process[note] = address
    return note


def recalled(note: str) -> str:
    """The address. A stream that is noted with no key may have lost a part, and so is asked for again."""
    if not is_stream(note):
        return note
    if note.endswith("#"):
        return note.removesuffix("#")
    if address := _in_this_process.get(note) or _from_keyring(note):
        return address
    raise BadInput(say(messages.NOT_KEPT, name=shown(note.partition("#")[0])))


def is_film(note: str) -> bool:
    return not is_stream(note) and (Path(note).suffix.lower() in VIDEO_SUFFIXES or Path(note).is_file())


def _put_in_keyring(name: str, address: str) -> str | None:
    import keyring  # It takes a moment to load, and most evenings have no stream.

    notes = (f"{name}#{key}" for key in count(1))
    try:
        note = next(it for it in notes if keyring.get_password(SERVICE, it) in (None, address))
        keyring.set_password(SERVICE, note, address)
        return note if keyring.get_password(SERVICE, note) == address else None
    except Exception:  # Each system's back end has errors of its own.
        return None


def _from_keyring(note: str) -> str | None:
    import keyring

    try:
        return keyring.get_password(SERVICE, note)
    except Exception:
        return None
