"""Why something failed, in the user's language."""

import errno
import os
import re

from referee.calls import Message
from ui.window.language import later, named, tr
from ui.window.refusals import REFUSALS
from ui.window.wording import worded

SYSTEM_ERRORS = {
    errno.ENOENT: later("there is no such file or folder"),
    errno.ENOTDIR: later("a file is where a folder should be"),
    errno.EEXIST: later("a file is where a folder should be"),
    errno.EISDIR: later("it is a folder"),
    errno.EACCES: later("that is not allowed, or another program has the file open"),
    errno.EPERM: later("that is not allowed, or another program has the file open"),
    errno.EROFS: later("the disk is read-only"),
    errno.ENOSPC: later("the disk is full"),
    errno.ENAMETOOLONG: later("the name is too long"),
    errno.EIO: later("the disk does not answer"),
}
SQLITE_ERRORS = {
    "database or disk is full": errno.ENOSPC,
    "attempt to write a readonly database": errno.EROFS,
    "unable to open database file": errno.EACCES,
    "database is locked": errno.EACCES,
    "disk I/O error": errno.EIO,
}
ERROR_NUMBERS = {os.strerror(number): number for number in SYSTEM_ERRORS} | SQLITE_ERRORS
PHRASE_FIELDS = ("what", "why")


def cause(error: BaseException | str) -> str:
    """A place may come before the cause. It stays as it is, and so do a library's own words."""
    if isinstance(error, BaseException) and error.args and isinstance(error.args[0], Message):
        return worded(error.args[0])
    line = " ".join(str(error).split()) or type(error).__name__
    if isinstance(error, OSError) and error.strerror:  # Windows has words of its own for each number.
        reason = os.strerror(error.errno) if error.errno in SYSTEM_ERRORS else error.strerror
        line = f"{error.filename}: {reason}" if error.filename else reason
    parts = line.split(": ")
    for start in range(len(parts)):
        if words := recognised(": ".join(parts[start:])):
            place = named(": ".join(parts[:start]))
            return tr("{place}: {cause}", place=place, cause=words) if start else words
    return named(line)


def recognised(words: str) -> str | None:
    if words in ERROR_NUMBERS:
        return tr(SYSTEM_ERRORS[ERROR_NUMBERS[words]])
    for template in REFUSALS:
        if found := re.fullmatch(pattern(template), words):
            return tr(template, **{name: field(name, text) for name, text in found.groupdict().items()})
    return None


def pattern(template: str) -> str:
    """A field at the start takes in no place."""
    fields = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(template))
    return fields.replace(".*?", "(?:(?!: ).)+?", template.startswith("{"))


def field(name: str, text: str) -> str | int:
    if re.fullmatch(r"0|[1-9][0-9]{0,8}", text):
        return int(text)
    return (name in PHRASE_FIELDS and recognised(text)) or named(text)
