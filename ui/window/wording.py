"""Cards, calls and fouls in the user's language."""

from referee.calls import Argument, Message
from referee.cards import BACK, UNKNOWN, card_named
from referee.games import GAMES
from referee.pack import PACK, SUITS
from ui.window.language import later, listed, named, tr

KINDS = {BACK: later("Face down"), UNKNOWN: later("Unread card")} | {
    kind: title for game in GAMES.values() for kind, title in game.box.kinds.items()
}
PRESETS = {preset.name: preset.title for game in GAMES.values() for preset in game.presets}
DECKS = {game.deck: game.box.title for game in GAMES.values()}


def card_title(name: str) -> str:
    if name in PACK:
        return named(name[:-1] + SUITS[name[-1].lower()])
    if name.isdecimal():
        return tr("Kind {number}", number=int(name))
    card = card_named(name)
    if card.kind not in KINDS:
        return named(name)
    kind = tr(KINDS[card.kind])
    return kind if card.value is None else tr("{kind} {value}", kind=kind, value=card.value)


def game_title(name: str) -> str:
    return tr(GAMES[name].title) if name in GAMES else name


def deck_title(name: str) -> str:
    return tr(DECKS[name]) if name in DECKS else name


def players_text(players: tuple[str, ...] | list[str]) -> str:
    return listed(map(named, players))


def worded(message: Message) -> str:
    return tr(message.template, **{key: argument_text(key, it) for key, it in message.arguments.items()})


def argument_text(key: str, argument: Argument) -> str | int:
    if isinstance(argument, int):
        return argument
    if isinstance(argument, Message):
        return worded(argument)
    title = card_title if key in ("card", "cards") else named
    return title(argument) if isinstance(argument, str) else listed(map(title, argument))
