"""Which cards each game expects, and which of them a deck still lacks."""

from collections.abc import Collection, Mapping

from referee.cards import Card, usual_card
from referee.errors import BadInput
from referee.games import GAMES
from referee.pack import PACK, missing_from_pack, pack_rank
from vision.decks import Deck

NAMES = {name: game.box.names for name, game in GAMES.items() if game.box.names}  # Others take any kinds.


def missing_cards(game: str, cards: Mapping[str, Card]) -> list[str]:
    """The usual cards of a game that have no picture yet. A box need not have every value of every kind."""
    if game in NAMES and NAMES[game] != PACK:
        known = {(card.kind, card.value) for card in cards.values()}
        usual = ((name, usual_card(name)) for name in NAMES[game])
        return [name for name, card in usual if (card.kind, card.value) not in known]
    return missing_from_pack(cards) if game in NAMES or is_ordinary_pack(cards) else []


def strangers(game: str, cards: Mapping[str, Card]) -> list[str]:
    """The cards of a kind that the game does not have."""
    kinds = {usual_card(name).kind for name in NAMES.get(game, ())}
    return [name for name, card in cards.items() if kinds and card.kind not in kinds]


def likely_game(cards: Mapping[str, Card]) -> str | None:
    """The game whose usual cards these mostly are."""
    likely = (
        game
        for game, names in NAMES.items()
        if 2 * (len(names) - len(missing_cards(game, cards))) > len(cards)
    )
    return next(likely, None)


def is_ordinary_pack(names: Collection[str]) -> bool:
    return 2 * sum(pack_rank(name) is not None for name in names) > len(names)


def games_for(deck: Deck) -> list[str]:
    """The games that find nothing lacking in a deck."""
    games = []
    for game in GAMES.values():
        try:
            warning = game.check_deck(deck.cards)
        except BadInput:
            continue
        if warning is None and (game.name in NAMES or game.deck == deck.name or not deck.built_in):
            games.append(game.name)
    return games
