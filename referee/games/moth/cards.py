"""The cards of Cheating Moth, and which may follow which."""

from enum import StrEnum

from referee import messages
from referee.calls import Message, say
from referee.cards import Card, Deck
from referee.errors import BadInput

NUMBER, SPIDER, MOSQUITO, COCKROACH, ANT, MOTH = "number", "spider", "mosquito", "cockroach", "ant", "moth"
GUARD = "guard"
VALUES = (1, 2, 3, 4, 5)
POINTS = {NUMBER: -1, SPIDER: -5, MOSQUITO: -5, COCKROACH: -5, ANT: -5, MOTH: -10}  # C14
NAMES = (*(f"{kind}-{value}" for kind in POINTS for value in VALUES), GUARD)

_ANIMAL_DECK_KINDS = {"rat", "frog", "scorpion", "fly", "bat", "stink-bug"}


class Step(StrEnum):
    HIGHER = "higher"
    NEXT = "next"
    ADJACENT = "adjacent"

    def after(self, top: int) -> tuple[int, ...]:
        """The values that may be played on `top`."""
        up, down = top % len(VALUES) + 1, (top - 2) % len(VALUES) + 1
        if self is Step.ADJACENT:
            return tuple(sorted((down, up)))
        return (up,) if self is Step.NEXT or up < top else VALUES[top:]


def is_playable(card: Card) -> bool:
    return card.kind in POINTS and card.value in VALUES


def check_deck(deck: Deck) -> Message | None:
    playable = [card for card in deck.values() if is_playable(card)]
    if not playable:
        if any(card.kind in _ANIMAL_DECK_KINDS for card in deck.values()):
            raise BadInput(
                "this is the 64-card animal deck, which some Cheating Moth rule sheets list by mistake: "
                "it has no values and no moth. It plays cockroach-poker"
            )
        raise BadInput("it has no Cheating Moth cards, which have a kind and a value, like number-3 or ant-2")
    # How the values are spread over the other kinds differs from box to box.
    lacking = [
        f"{NUMBER}-{it}" for it in VALUES if not any((c.kind, c.value) == (NUMBER, it) for c in playable)
    ]
    lacking += [kind for kind in POINTS if kind != NUMBER and not any(card.kind == kind for card in playable)]
    return say(messages.DECK_LACKS, cards=tuple(lacking)) if lacking else None
