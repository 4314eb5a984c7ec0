"""The names that a card may have, when the namer was unsure."""

from collections.abc import Sequence

from referee.game import Header
from referee.games.moth import surprises
from referee.games.moth.cards import MOSQUITO, NUMBER, VALUES, is_playable
from referee.sightings import Landed

A_FAIR_GUESS = 0.3  # Confidence in a name.
BEYOND_DOUBT = 0.95


def names_of(header: Header, card: Landed) -> dict[str, float]:
    """Every name that a card may have, the likeliest first."""
    if card.card:
        return _with_other_values(header, card.card, card.confidence)
    likely = [it for it in card.likely if is_playable(header.card(it))]
    doubt = surprises.POOR_GUESS * (card.confidence < A_FAIR_GUESS)
    names = {
        name: min(surprise + doubt, surprises.ANY_NUMBER)
        + surprises.ACTION_CARD * (header.card(name).kind != NUMBER)
        for name, surprise in zip(likely, surprises.GUESSES, strict=False)
    }
    for kind, surprise in ((NUMBER, surprises.ANY_NUMBER), (MOSQUITO, surprises.ANY_MOSQUITO)):
        for name in named(header, kind, VALUES):
            names.setdefault(name, surprise)
    return names


def _with_other_values(header: Header, name: str, confidence: float) -> dict[str, float]:
    """Cards of one kind may differ in a small digit alone."""
    if confidence >= BEYOND_DOUBT:
        return {name: 0.0}
    others = (it for it in named(header, header.card(name).kind, VALUES) if it != name)
    return {name: 0.0} | dict.fromkeys(others, surprises.OTHER_DIGIT)


def named(header: Header, kind: str, values: Sequence[int]) -> list[str]:
    taught = {card.value: name for name, card in header.cards.items() if card.kind == kind}
    return [taught.get(value, f"{kind}-{value}") for value in values]
