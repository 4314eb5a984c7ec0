"""How the table is asked for something: a script yields steps, and is sent the answer to each."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import Any, TypeVar

from ui.window.language import tr
from ui.window.wording import card_title

KEY_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM")  # Rows of choices lie as the keys do.
LONGEST_ROW = len(KEY_ROWS[0])


@dataclass(frozen=True, slots=True)
class Choice:
    title: str
    value: Any
    card: str | None = None  # Shown by its picture.
    player: str | None = None  # Has the same key in every question.


@dataclass(frozen=True, slots=True)
class Pick:
    """Answered with a choice's value; with `several`, with a list of up to so many."""

    question: str
    rows: Sequence[Sequence[Choice]]
    row_titles: Sequence[str] = ()
    several: int = 0


@dataclass(frozen=True, slots=True)
class Numbers:
    """Answered with a list of numbers for each row."""

    question: str
    row_titles: Sequence[str]
    column_titles: Sequence[str]
    given: Sequence[Sequence[int]]
    least: int = 0
    most: int = 99


T = TypeVar("T")
Asking = Generator[Pick | Numbers, Any, T]
Line = dict[str, Any]  # An event, as a line of the record has it.
Script = Asking[list[Line]]


@dataclass(frozen=True, slots=True)
class Move:
    """A button that says what a camera cannot know."""

    title: str
    script: Callable[[], Script]
    key: str = ""
    counts_down: bool = False


def keys_for(named: Sequence[str | None], players: Sequence[str], row: int = 0) -> list[str]:
    """The keys for a row of choices. A player's is that of their seat, and other choices come after."""
    keys = KEY_ROWS[row] if row < len(KEY_ROWS) else ""
    seated = [name for name in named if name in players]
    if not seated or len(set(seated)) < len(seated):
        places = list(range(len(named)))
    else:
        spare = count(len(players))
        places = [players.index(name) if name in players else next(spare) for name in named]
    return [keys[place : place + 1] for place in places]


def at_once(**line: Any) -> Script:
    yield from ()
    return [line]


def pick_one(question: str, *choices: Choice) -> Pick:
    return Pick(question, in_rows(choices, 5))


def pick_player(question: str, players: Iterable[str], *others: Choice) -> Pick:
    return pick_one(question, *player_choices(players), *others)


def player_choices(players: Iterable[str], *tags: object) -> list[Choice]:
    return [Choice(player, (player, *tags) if tags else player, player=player) for player in players]


def pick_card(question: str, cards: Iterable[str], several: int = 0) -> Pick:
    choices = [Choice(card_title(card), card, card) for card in cards]
    return Pick(question, in_rows(choices, LONGEST_ROW), several=several)


def yes_or_no(question: str) -> Pick:
    return pick_one(question, Choice(tr("Yes"), True), Choice(tr("No"), False))


def in_rows(choices: Sequence[Choice], longest: int) -> list[Sequence[Choice]]:
    length = ceil(len(choices) / ceil(len(choices) / longest)) if choices else 1
    return [choices[start : start + length] for start in range(0, len(choices), length)]
