"""Lists of names: cutting one to fit in a sentence, and finding a name that is not in one."""

import itertools
from collections.abc import Iterable, Sequence

from referee.names import fold
from ui.window.language import listed, number, tr
from vision.decks.cards import MAX_NAME_LENGTH

MOST_LISTED = 5


def some_of(parts: Sequence[str]) -> str:
    rest = len(parts) - MOST_LISTED
    return listed([*parts[:MOST_LISTED], tr("{count} more", count=rest)] if rest > 1 else parts)


def free_name(wanted: str, names: Iterable[str]) -> str:
    taken = set(map(fold, names))
    numbered = (f"{wanted[: MAX_NAME_LENGTH - 5]} {number(count)}" for count in itertools.count(2))
    return next(
        name for name in itertools.chain([wanted[:MAX_NAME_LENGTH]], numbered) if fold(name) not in taken
    )
