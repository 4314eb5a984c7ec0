"""Long work says how far it is, and can be stopped."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
GoOn = Callable[[int, int], bool]  # Told of the frames done and the frames in all. False stops the work.


class Stopped(Exception):
    pass


def counting(items: Collection[T], go_on: GoOn | None) -> Iterator[T]:
    for done, item in enumerate(items):
        if go_on and not go_on(done, len(items)):
            raise Stopped
        yield item
