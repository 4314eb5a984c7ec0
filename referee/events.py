"""What happens in a match. Each field's annotation says how it is read from a record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import Annotated, Any, ClassVar, TypeVar, get_type_hints

from referee import values
from referee.cards import Card, Deck, usual_card
from referee.errors import BadInput
from referee.names import Choices, fold, quote

MAX_SUGGESTED_CARDS = 300  # Each new name is compared with all before it.
SLIP = 0.75  # The likeness of two names, of which one has a letter wrong or two the wrong way round.


class Vocabulary:
    """The players and cards of one match, under any spelling.

    A card is spelt as its deck has it, or else as it was first met.
    """

    def __init__(self, players: Sequence[str], deck: Deck) -> None:
        self.players = Choices("player", players)
        self.deck = deck
        self.warnings: dict[str, None] = {}  # A set that keeps its order.
        self._cards = {fold(name): name for name in deck}

    def spell_card(self, typed: str) -> str:
        key = fold(typed)
        if key not in self._cards:
            self._suggest(typed)
            self._cards[key] = typed
        return self._cards[key]

    def _suggest(self, new_card: str) -> None:
        """Any name may be a card, so a slip of the finger is only warned of."""
        if len(self._cards) > MAX_SUGGESTED_CARDS:
            return
        kinds = {self.card(name).kind: name for name in self._cards.values()}
        kind = usual_card(new_card).kind
        numbered = any(letter.isdigit() for letter in kind)
        if kind not in kinds and not numbered and (meant := Choices("card", kinds).closest(kind, SLIP)):
            self.warnings[f"the card {quote(new_card)} is new: did you mean {quote(kinds[meant])}?"] = None

    def card(self, name: str) -> Card:
        return self.deck.get(name) or usual_card(name)

    def ignore_key(self, key: str) -> None:
        self.warnings[f"the key {quote(key)} means nothing here, and is ignored"] = None


T = TypeVar("T")
Reader = Callable[[object, Vocabulary], T]


def plain(read: Callable[[object], T]) -> Reader[T]:
    return lambda value, _: read(value)


def optional(read: Reader[T]) -> Reader[T | None]:
    return lambda value, words: None if value is None else read(value, words)


def each(read: Reader[T]) -> Reader[tuple[T, ...]]:
    return lambda value, words: tuple(read(item, words) for item in values.items(value))


def per_player(read: Reader[T]) -> Reader[dict[str, T]]:
    return lambda value, words: {
        player: read(item, words) for player, item in values.by_key(value, words.players).items()
    }


def a_player(value: object, words: Vocabulary) -> str:
    return words.players.pick(values.name(value))


def a_card(value: object, words: Vocabulary) -> str:
    return words.spell_card(values.name(value))


Player = Annotated[str, a_player]
MaybePlayer = Annotated[str | None, optional(a_player)]
Flag = Annotated[bool, plain(values.flag)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    name: ClassVar[str]
    t: Annotated[float | None, optional(plain(values.seconds))] = None
    stands: Flag = False  # If it is a foul, the table let it stand.

    @classmethod
    def check_keys(cls, given: Mapping[str, object]) -> None:
        """Refuses what no single field can tell is wrong."""

    def to_dict(self) -> dict[str, Any]:
        """As a line of the record has it. Fields at their default are left out."""
        line: dict[str, Any] = {} if self.t is None else {"t": self.t}
        line["event"] = self.name
        for field in sorted(fields(self), key=lambda field: field.name == "stands"):
            value = getattr(self, field.name)
            if field.name != "t" and value != field.default:
                line[field.name] = _as_json(value)
        return line


def _as_json(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _as_json(item) for key, item in value.items()}
    return list(value) if isinstance(value, tuple) else value


@dataclass(frozen=True, slots=True)
class Adjust(Event):
    """The table changes a score."""

    name = "adjust"
    player: Player
    by: Annotated[int, plain(values.whole_number)]


@dataclass(frozen=True, slots=True)
class End(Event):
    """The match ends now, and those who lead win."""

    name = "end"


@dataclass(frozen=True, slots=True)
class _Form:
    keys: Choices
    readers: Mapping[str, Reader[object]]
    required: tuple[str, ...]


def _form(kind: type[Event]) -> _Form:
    hints = get_type_hints(kind, include_extras=True)
    readers = {field.name: hints[field.name].__metadata__[0] for field in fields(kind)}
    required = tuple(field.name for field in fields(kind) if field.default is MISSING)
    return _Form(Choices("key", ["event", *readers]), readers, required)


class EventReader:
    """Turns the lines of one match into events."""

    def __init__(self, kinds: Sequence[type[Event]], words: Vocabulary) -> None:
        self.words = words
        self._kinds = {kind.name: kind for kind in kinds}
        self._forms = {kind.name: _form(kind) for kind in kinds}
        self._names = Choices("event", self._kinds)

    def __call__(self, line: object) -> Event:
        kind = self._kind(values.pairs(line))
        form = self._forms[kind.name]
        given = values.by_key(line, form.keys, self.words.ignore_key)
        del given["event"]
        for key in form.required:
            if key not in given:
                raise BadInput(f"the event {quote(kind.name)} needs {quote(key)}")
        kind.check_keys(given)
        for key, value in given.items():
            with values.within(key):
                given[key] = form.readers[key](value, self.words)
        return kind(**given)

    def _kind(self, line: Mapping[str, object]) -> type[Event]:
        for key, value in line.items():
            if fold(key) == "event":
                with values.within("event"):
                    typed = values.name(value)
                return self._kinds[self._names.pick(typed)]
        if meant := Choices("key", line).closest("event"):
            raise BadInput(f"unknown key {quote(meant)}: did you mean 'event'?")
        raise BadInput("every line after the header needs the key 'event'")
