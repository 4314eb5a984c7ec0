"""The cards of Slapjack: an ordinary pack, of which only the jacks matter."""

from referee import messages
from referee.calls import Message, say
from referee.cards import Deck
from referee.errors import BadInput
from referee.pack import PACK, missing_from_pack

JACK = "jack"


def check_deck(deck: Deck) -> Message | None:
    lacking = missing_from_pack(deck)
    if len(lacking) == len(PACK) and not any(card.kind == JACK for card in deck.values()):
        raise BadInput("it has no cards of the ordinary pack, which are named like JS, 10H or queen-of-clubs")
    return say(messages.DECK_LACKS, cards=tuple(lacking)) if lacking else None
