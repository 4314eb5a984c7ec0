"""The match record: a header, then one event a line, as JSON."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol

from referee import values
from referee.cards import Card
from referee.errors import BadInput
from referee.events import Event, EventReader, Vocabulary
from referee.game import FORMAT, Game, Header
from referee.games import game_named
from referee.names import Choices, fold, quote
from referee.options import Setting

MAX_RECORD_BYTES = 256 * 2**20  # Some three million events.
MAX_LINE_CHARACTERS = 100_000


class ManifestEntry(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def value(self) -> int | None: ...
    @property
    def copies(self) -> int | None: ...


FindDeck = Callable[[str], Mapping[str, ManifestEntry] | None]

_HEADER_KEYS = Choices("key", ["format", "game", "players", "preset", "options", "deck"])


@dataclass(frozen=True, slots=True)
class Record:
    header: Header
    events: tuple[Event, ...]
    warnings: tuple[str, ...] = ()


def read_record(content: bytes | str, source: str, find_deck: FindDeck | None = None) -> Record:
    """`source` names the file in errors. `find_deck` gives a deck's cards, or None if it is not installed."""
    with values.within(source):
        lines = _numbered_lines(content)
        number, first = next(lines, (0, ""))
        if not first:
            raise BadInput("the record is empty: it must start with a header line")
    unused = Vocabulary((), {})
    with values.within(f"{source}: line {number}"):
        header = read_header(_parse(first), find_deck, unused.ignore_key)
    read_event: EventReader = header.event_reader()
    events = []
    for number, line in lines:
        with values.within(f"{source}: line {number}"):
            events.append(read_event(_parse(line)))
    return Record(header, tuple(events), (*unused.warnings, *read_event.words.warnings))


def record_lines(header: Header, events: Iterable[Event]) -> Iterator[str]:
    """The record's lines, without their line ends."""
    yield json.dumps(header.to_dict(), ensure_ascii=False)
    for event in events:
        yield json.dumps(event.to_dict(), ensure_ascii=False)


def read_header(
    line: object, find_deck: FindDeck | None = None, ignore_key: Callable[[str], None] | None = None
) -> Header:
    """Checks a header given as a plain dict, and resolves its options."""
    _check_format(values.pairs(line))
    given = values.by_key(line, _HEADER_KEYS, ignore_key)
    for key in ("format", "game", "players"):
        if key not in given:
            raise BadInput(f"the header needs {quote(key)}")
    with values.within("game"):
        typed = values.name(given["game"])
    game = game_named(typed)
    with values.within("players"):
        players = _players(game, given["players"])
    preset = _preset(game, given.get("preset"))
    with values.within("options"):
        options = _options(game, preset, given.get("options"), len(players))
    with values.within("deck"):
        deck = None if given.get("deck") is None else values.name(given["deck"])
    header = Header(game, players, options, preset, deck)
    cards = find_deck(deck or game.deck) if find_deck else None
    return with_deck(header, cards) if cards else header


def with_deck(header: Header, cards: Mapping[str, ManifestEntry]) -> Header:
    """The header with its deck's kinds and values. Refuses a deck that the game cannot be played with."""
    folded = {name: Card(fold(card.kind), card.value, card.copies) for name, card in cards.items()}
    with values.within(f"deck {quote(header.deck or header.game.deck)}"):
        header.game.check_deck(folded)
    return replace(header, cards=folded)


def _check_format(line: Mapping[str, Any]) -> None:
    """Comes first, since a newer format may have keys that this one does not know."""
    folded = {fold(key): value for key, value in line.items()}
    if "event" in folded:
        raise BadInput("the record must start with a header that has 'format', 'game' and 'players'")
    with values.within("format"):
        version = values.whole_number(folded.get("format", FORMAT), least=1)
    if version > FORMAT:
        raise BadInput(f"format {version} is newer than this Table Referee reads ({FORMAT}): please upgrade")


def _players(game: Game[Any], value: object) -> tuple[str, ...]:
    players = tuple(values.name(item) for item in values.items(value))
    if len(players) not in game.player_counts:
        *fewer, most = game.player_counts
        counts = f"{', '.join(map(str, fewer))} or {most}"
        raise BadInput(f"{game.name} is for {counts} players, not {len(players)}")
    for place, player in enumerate(players):
        if fold(player) in map(fold, players[:place]):
            raise BadInput(f"two players are named {quote(player)}")
    return players


def _preset(game: Game[Any], value: object) -> str | None:
    if value is None:
        return game.presets[0].name if game.presets else None
    with values.within("preset"):
        typed = values.name(value)
    return Choices("preset", (preset.name for preset in game.presets)).pick(typed)


def _options(game: Game[Any], preset: str | None, value: object, players: int) -> dict[str, Setting]:
    options = {option.name: option for option in game.options}
    settings = {name: players if it.default is None else it.default for name, it in options.items()}
    settings.update(next((it.options for it in game.presets if it.name == preset), {}))
    for name, setting in values.by_key({} if value is None else value, Choices("option", options)).items():
        with values.within(name):
            settings[name] = options[name].read(setting)
    return settings


def _numbered_lines(content: bytes | str) -> Iterator[tuple[int, str]]:
    if len(content) > MAX_RECORD_BYTES:
        raise BadInput(f"a record may be at most {MAX_RECORD_BYTES // 2**20} MB")
    text = content if isinstance(content, str) else values.text(content)
    # Not splitlines(), which also breaks at characters that JSON allows inside a name.
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    stripped = (line.removeprefix("\ufeff").strip() for line in lines)
    return ((number, line) for number, line in enumerate(stripped, 1) if line)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"{quote(key)} is given twice")
        found[key] = value
    return found


_JSON = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _parse(line: str) -> Mapping[str, Any]:
    if len(line) > MAX_LINE_CHARACTERS:
        raise BadInput(f"a line may have at most {MAX_LINE_CHARACTERS:,} characters")
    try:
        parsed = _JSON.decode(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at column {error.colno}"
        raise BadInput(f"not JSON ({cause}): each line must be one whole object") from None
    except RecursionError:
        raise BadInput("lists or objects are nested too deeply") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("a number has too many digits") from None
    if not isinstance(parsed, dict):
        raise BadInput("each line must be one JSON object, in { }")
    return parsed
