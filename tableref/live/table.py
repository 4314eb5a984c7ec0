"""The table file: what the camera cannot know."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from math import dist
from pathlib import Path
from typing import Any

import tomli_w

from referee import values
from referee.errors import BadInput
from referee.game import Header
from referee.games import game_named
from referee.names import Choices, fold, quote
from referee.record import FindDeck, read_header, with_deck
from referee.zones import Point
from vision.decks import Card, open_deck
from vision.saving import write_whole

FORMAT = 1
MAX_BYTES = 100_000  # Ten seats take under 1,000.
SEATS_APART = 0.01  # Of the picture. Nearer than this, two seats are one place written twice.

KEYS = Choices("key", ["format", "game", "deck", "preset", "options", "seats", "zones", "mirrored"])
SEAT_KEYS = Choices("key", ["name", "at"])
UNTIDY = re.compile(
    r"""(?P<kept>"(?:\\.|[^"\\\n])*"|'[^'\n]*'|\#.*)
    | (?P<word>\b(?:seats|true|false)\b) | [^\S\n] | [\u200b-\u200f]""",
    re.VERBOSE | re.IGNORECASE,
)
EXAMPLES = {"game": 'game = "moth"', "seats": "[[seats]], with a name and at, for each player"}


@dataclass(frozen=True, slots=True)
class Table:
    header: Header
    seats: Mapping[str, Point]  # Clockwise: where each player's arms come into the picture.
    pins: Mapping[str, Point] = field(default_factory=dict)  # The zones that are not left to be found.
    mirrored: bool | None = None  # Whether the camera mirrors its picture. None leaves it to the cards.

    @property
    def deck(self) -> str:
        return self.header.deck or self.header.game.deck

    @property
    def pinnable(self) -> tuple[str, ...]:
        return self.header.game.zones

    @property
    def is_clockwise_in_picture(self) -> bool:
        ring = list(self.seats.values())
        return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*ring, ring[0]])) > 0

    def the_other_way_round(self) -> "Table":
        """The first player stays the first."""
        first, *others = self.seats
        players = (first, *reversed(others))
        seats = {player: self.seats[player] for player in players}
        return replace(self, header=replace(self.header, players=players), seats=seats)

    def with_preset(self, name: str) -> "Table":
        """Options that no preset speaks of stay as they are."""
        ruled = {option for preset in self.header.game.presets for option in preset.options}
        options = {option: it for option, it in self.header.options.items() if option not in ruled}
        header = read_header(self.header.to_dict() | {"preset": name, "options": options})
        return replace(self, header=with_deck(header, self.header.cards) if self.header.cards else header)


def deck_cards(name: str) -> Mapping[str, Card]:
    return open_deck(name).cards


def read_table(path: Path) -> Table:
    with values.within(str(path)):
        return parse_table(read_text(path))


def read_seating(path: Path) -> tuple[dict[str, Point], str, bool | None]:
    """Only the seats, the deck's name and `mirrored`, whether or not they fit the game."""
    with values.within(str(path)):
        given, seats = read_layout(parsed(read_text(path)))
        with values.within("game"):
            typed = values.name(given["game"])
        game = game_named(typed)
        with values.within("deck"):
            deck = values.name(given.get("deck", game.deck))
        return seats, open_deck(deck).name, read_mirrored(given)


def write_table(table: Table, path: Path) -> None:
    write_whole(path, table_text(table).encode())


def parse_table(text: str, find_deck: FindDeck = deck_cards) -> Table:
    return table_from(parsed(text), find_deck)


def table_from(given: Mapping[str, Any], find_deck: FindDeck = deck_cards) -> Table:
    """Checks a table given as plain values, laid out as the file is."""
    given, seats = read_layout(given)
    chosen: dict[str, Any] = {
        key: given[key] for key in ("game", "deck", "preset", "options") if key in given
    }
    try:
        header = read_header(chosen | {"format": 1, "players": list(seats)}, find_deck)
    except BadInput as error:
        cause = str(error)  # A record's `players` are this file's `seats`.
        raise BadInput(
            "seats" + cause.removeprefix("players") if cause.startswith("players") else cause
        ) from None
    pins = {}
    with values.within("zones"):
        zones = values.by_key(given.get("zones", {}), Choices("zone", header.game.zones))
        for zone, at in zones.items():
            with values.within(zone):
                pins[zone] = read_point(at)
    return Table(header, seats, pins, read_mirrored(given))


def table_text(table: Table) -> str:
    """With every option written out. The library would give each number of a point its own line."""
    header = table.header.to_dict()
    top: dict[str, Any] = {key: header[key] for key in ("game", "deck", "preset", "options") if key in header}
    if table.mirrored is not None:
        top["mirrored"] = table.mirrored
    parts = [tomli_w.dumps({"format": FORMAT} | top)]
    if table.pins:
        parts.append("[zones]\n" + "".join(f"{zone} = {point_text(at)}\n" for zone, at in table.pins.items()))
    for name, at in table.seats.items():
        parts.append(f"[[seats]]\n{tomli_w.dumps({'name': name})}at = {point_text(at)}\n")
    return "\n".join(parts)


def point_text(point: Point) -> str:
    return str([round(float(fraction), 3) for fraction in point])


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decoded(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(error.strerror) from None


def parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = ": use straight quotes" if any(mark in text for mark in "“”‘’") else ""
        raise BadInput(f"not TOML: {error}{advice}") from None
    except (RecursionError, ValueError):
        raise BadInput("a value is too long, or nested too deeply") from None


def decoded(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise BadInput(f"not a table file: it is larger than {MAX_BYTES // 1000} kB")
    return tidied(values.text(content).replace("\r\n", "\n").replace("\r", "\n"))


def tidied(text: str) -> str:
    """Mends what TOML is stricter about than people are: spaces pasted from a page, and letter case."""

    def mend(found: re.Match[str]) -> str:
        return found["kept"] or (found["word"] or " ").lower()

    return UNTIDY.sub(mend, text)


def refuse_newer(given: Mapping[str, Any]) -> None:
    """Comes first, since a newer format may have keys that this one does not know."""
    with values.within("format"):
        version = values.whole_number({fold(key): it for key, it in given.items()}.get("format", FORMAT), 1)
    if version > FORMAT:
        raise BadInput(f"format {version} is newer than this Table Referee reads ({FORMAT}): please upgrade")


def read_layout(given: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Point]]:
    """The values under their proper keys, and the seats."""
    refuse_newer(given)
    given = values.by_key(given, KEYS)
    for key, example in EXAMPLES.items():
        if key not in given:
            raise BadInput(f"{quote(key)} is missing: add {example}")
    with values.within("seats"):
        listed = values.items(given["seats"])
    seats = [read_seat(seat, number) for number, seat in enumerate(listed, 1)]
    for (one, here), (other, there) in combinations(seats, 2):
        if fold(one) == fold(other):
            raise BadInput(f"seats: two players are named {quote(other)}")
        if dist(here, there) < SEATS_APART:
            raise BadInput(f"seats: {quote(one)} and {quote(other)} are at the same place")
    return given, dict(seats)


def read_mirrored(given: Mapping[str, Any]) -> bool | None:
    with values.within("mirrored"):
        return None if given.get("mirrored") is None else values.flag(given["mirrored"])


def read_seat(seat: object, number: int) -> tuple[str, Point]:
    with values.within(f"seat {number}"):
        given = values.by_key(seat, SEAT_KEYS)
        for key in ("name", "at"):
            if key not in given:
                raise BadInput(f"{quote(key)} is missing")
        with values.within("name"):
            name = values.name(given["name"])
        with values.within("at"):
            return name, read_point(given["at"])


def read_point(value: object) -> Point:
    match value:
        case [int() | float() as x, int() | float() as y] if not (isinstance(x, bool) or isinstance(y, bool)):
            if 0 <= x <= 1 and 0 <= y <= 1:
                return float(x), float(y)
    raise BadInput(f"must be [x, y], two fractions of the picture from 0 to 1, not {quote(value)}")
