"""A simulated match as a source. Only its pixels, its table file and its button presses get through."""

from collections.abc import Iterator

from tableref.live.album import Album
from tableref.live.book import Book
from tableref.live.loop import Loop
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from tableref.live.table import Table, table_from
from tableref.simulator import SimulatedMatch
from tableref.simulator.film import RATE
from vision.capture.reel import Reel
from vision.types import Frame


def filmed(simulated: SimulatedMatch) -> Iterator[Frame]:
    """A generator, so that the set is built by the thread that reads, not by the window's."""
    yield from simulated.film().frames()


def demo_table(simulated: SimulatedMatch) -> Table:
    given = simulated.table
    seats = [{"name": name, "at": at} for name, at in given.seats.items()]
    rules = {"game": given.game, "deck": given.deck, "preset": given.preset, "options": given.options}
    return table_from({**rules, "seats": seats})


def demo_loop(simulated: SimulatedMatch, album: Album | None = None) -> Loop:
    """The demo leaves nothing on disk: no match in the history, and no example in a deck."""
    match = LiveMatch(Book.begin(Store(None), demo_table(simulated)), album)
    return Loop(match, Reel("demo", filmed(simulated), RATE, simulated.seconds), simulated.presses)
