"""How people play Cheating Moth."""

from referee.costs import Cost

REACHES_DRAW_PILE = Cost(1.6)  # And draws nothing.
DRAWS_OUT_OF_TURN = Cost(0.5)  # More than other fouls.
DRAWS_OUT_OF_VIEW = Cost(1.5)  # The draw pile is not in the picture.
DRAWS_FOR_ANOTHER = Cost(1.0)
GUARD_DRAWS = Cost(2.0)  # For a wrong accusation that has yet to be entered.
NOT_ENTERED = Cost(4.0)  # It never is, though this table has been using the buttons.
PENALTY_UNDRAWN = Cost(1.5)
RACING = Cost(-1.6)  # A hand that comes to a cockroach has a card for it.
UNSLAPPED = Cost(6.0)  # Nobody slaps a mosquito.
COUNT_WRONG = Cost(2.0)  # A player whose count has run out still holds cards.
LAYS_OUT_AFAR = Cost(0.3)  # For each card width beyond the nearest seat.
LAYS_OUT_AGAIN = Cost(2.5)  # After a pause, and another player.
LAYS_OUT_ON_TOP = Cost(5.0)  # Of another player's card.
LAYS_OUT_NEXT = Cost(1.5)  # Hard on another player's card.
