"""Cards, calls and fouls in the user's language."""

from referee.calls import Argument, Foul, Message
from referee.cards import card_named
from referee.games import GAMES
from ui.window.language import later, listed, named, tr
from vision.decks.cards import PACK, SUITS

KINDS = {
    "back": later("Face down"),
    "number": later("Number"),
    "spider": later("Spider"),
    "mosquito": later("Mosquito"),
    "cockroach": later("Cockroach"),
    "ant": later("Ant"),
    "moth": later("Moth"),
    "guard": later("Guard"),
    "rat": later("Rat"),
    "frog": later("Frog"),
    "scorpion": later("Scorpion"),
    "fly": later("Fly"),
    "bat": later("Bat"),
    "stink-bug": later("Stink bug"),
    "astronaut": later("Astronaut"),
    "chef": later("Chef"),
    "dancer": later("Dancer"),
    "detective": later("Detective"),
    "drummer": later("Drummer"),
    "gardener": later("Gardener"),
    "hero": later("Hero"),
    "king": later("King"),
    "painter": later("Painter"),
    "pirate": later("Pirate"),
    "skier": later("Skier"),
    "sleeper": later("Sleeper"),
    "wizard": later("Wizard"),
}
FOULS = {
    Foul.OUT_OF_TURN: later("Out of turn"),
    Foul.MULTI_SWAP: later("More than one card"),
    Foul.NEST_COUNT: later("The nest is not four"),
    Foul.NOT_IN_NEST: later("Not in the nest"),
    Foul.EARLY_BURN: later("Burnt too early"),
    Foul.MOTH_DISCARD: later("A moth was played"),
    Foul.TOO_SLOW: later("Too slow"),
    Foul.WRONG_VALUE: later("Wrong value"),
    Foul.ILLEGAL_CHEAT: later("Illegal cheat"),
    Foul.NOT_GUARD: later("Not the guard"),
    Foul.FALSE_SLAP: later("False slap"),
}
PRESETS = {"climbing": later("Climbing"), "published": later("Boxed game")}
DECKS = {"mice": later("Mice"), "moth": later("Moths"), "critters": later("Critters")}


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
    title = card_title if key in ("card", "cards") else named
    return title(argument) if isinstance(argument, str) else listed(map(title, argument))
