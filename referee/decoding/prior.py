"""How people play, in any game. Each game's model adds its own."""

from referee.costs import Cost

FOUL = Cost(2.9)
LOST_RACE = Cost(0.9)  # In place of a foul's cost.
STANDS = Cost(0.6)  # The table ignores the call.
STRAY = Cost(2.4)  # A card lies face up, and is no part of the play.
ASTRAY = Cost(2.0)  # For each card width by which a card misses the place of play.
OFF_CENTRE = Cost(0.4)  # For each card width from where play is expected to begin.
LAY_THERE = Cost(1.0)  # Play begins with a card that lay there before anybody was seen to put it.
SECOND_CARD = Cost(3.2)  # From one hand, hard on its first.
TAKEN_BACK = Cost(3.3)  # A card that fitted.
PLAY_MOVED = Cost(4.0)  # To another part of the table.
