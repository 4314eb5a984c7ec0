"""What the referee says in every game."""

WINNERS = "The game is over. Won by {players}."
ADJUSTED = "The score of {player} changes by {count}."
RESYNCED = "Play goes on from the table as it is now."
OUT_OF_TURN = "Out of turn"

WHICH_CARD = "Which card was that?"
WHICH_PLAYER = "Who put down {card}?"
A_CARD = "{card}"
A_PLAYER = "{player}"
NOT_PLAYED = "It was not played"

DECK_LACKS = "The deck has not been taught {cards}. The referee will ask when it cannot name a card."
