"""Changes to the table in the middle of a match: the seats, the deck, and a camera that was moved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from referee.journal import Change, change_to_dict
from referee.record import read_header
from referee.zones import Point
from tableref.live.table import Table, deck_cards
from vision.camera_motion import Move


def with_deck(table: Table, deck: str, journal: Iterable[Change]) -> Table:
    """The old deck's cards that have been played stay known, or the match could not be judged again."""
    header = read_header(table.header.to_dict() | {"deck": deck}, deck_cards)
    played = {word for change in journal for word in words_in(change_to_dict(change))}
    kept = {name: card for name, card in table.header.cards.items() if name in played}
    return replace(table, header=replace(header, cards=kept | dict(header.cards)))


def words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from words_in(item)


def after_move(table: Table, move: Move) -> Table:
    """The table as the moved camera sees it. A zone that cannot be followed is left to be found."""
    pins = {} if move.matrix is None else {zone: move.follow(at) for zone, at in table.pins.items()}
    return replace(
        table,
        seats={name: out_to_the_edge(move.follow(at)) for name, at in table.seats.items()},
        pins={zone: at for zone, at in pins.items() if min(at) >= 0 and max(at) <= 1},
    )


def out_to_the_edge(point: Point) -> Point:
    """Where an arm from there to the middle crosses the picture's edge."""
    x, y = point[0] - 0.5, point[1] - 0.5
    reach = 2 * max(abs(x), abs(y)) or 1.0
    return round(0.5 + x / reach, 3), round(0.5 + y / reach, 3)
