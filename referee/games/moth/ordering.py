"""Which of two clues happened first. They are learnt in another order when hands hide each other."""

from referee.desk import OVERTAKING_SECONDS
from referee.games.moth.clues import Clue, Dropped, Race, Visit

SAME_VISIT_SECONDS = 0.8  # From an arm's coming in to its card's landing.
SHOWING_SECONDS = 0.2  # The next player sees a card for so long before it is let go.


def came_after(known: Clue, new: Clue) -> bool:
    if isinstance(known, Dropped | Visit) and isinstance(new, Dropped | Visit) and _are_alike(known, new):
        lead = known.came_in - new.came_in if known.came_in and new.came_in else None
        if lead is not None and abs(lead) <= SAME_VISIT_SECONDS:
            return lead > 0 if lead else _time_of(known) > _time_of(new)
    if not isinstance(new, Dropped):
        return False
    if isinstance(known, Dropped):
        return not known.is_flip and known.card.t > new.card.t + OVERTAKING_SECONDS
    if not isinstance(known, Visit | Race):
        return False
    if isinstance(known, Visit) and known.draws:
        return known.t > new.card.t - SHOWING_SECONDS
    is_own = isinstance(known, Visit) and known.seat == new.card.seat
    return known.t > new.card.t - SAME_VISIT_SECONDS * is_own


def _time_of(clue: Dropped | Visit) -> float:
    return clue.card.t if isinstance(clue, Dropped) else clue.t


def _are_alike(one: Dropped | Visit, other: Dropped | Visit) -> bool:
    """Then the pile cannot show whose card lies on whose, and only their arms tell."""
    if isinstance(one, Visit) or isinstance(other, Visit):
        return True
    return one.card.card == other.card.card and abs(one.card.t - other.card.t) <= OVERTAKING_SECONDS
