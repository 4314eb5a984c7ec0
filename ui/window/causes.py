"""Why something failed, in the user's language."""

import errno

from referee.calls import Message
from ui.window.language import later, named, tr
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


def cause(error: BaseException) -> str:
    """An error that wraps another has put a place before it. A library's own words stay as they are."""
    if error.args and isinstance(message := error.args[0], Message):
        return worded(message)
    if isinstance(error, OSError) and error.strerror:
        words = system_words(error)
        return f"{named(str(error.filename))}: {words}" if error.filename else words
    line = " ".join(str(error).split()) or type(error).__name__
    if inner := error.__context__:
        is_systems = isinstance(inner, OSError) and inner.strerror
        ending = inner.strerror if isinstance(inner, OSError) and is_systems else str(inner)
        if ending and line.endswith(ending):
            words = system_words(inner) if isinstance(inner, OSError) and is_systems else cause(inner)
            place = line.removesuffix(ending).removesuffix(": ")
            return f"{named(place)}: {words}" if place else words
    return line


def system_words(error: OSError) -> str:
    return tr(SYSTEM_ERRORS[error.errno]) if error.errno in SYSTEM_ERRORS else str(error.strerror)
