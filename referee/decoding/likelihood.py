"""How the camera errs. Nothing here depends on a game."""

from typing import Final

from referee.costs import Cost

# Evidence that a card was put down. A hypothesis that says that none was pays the sum.
LANDED = Cost(5.5)
TRAVELLED = Cost(3.4)  # In full, for a card that was followed for `FAR_CARDS`.
RELAID = Cost(-3.0)
TWIN = Cost(-4.4)  # It has the face of the card that lay there.
RETURNED = Cost(-3.5)  # A card with its face was picked up a moment ago.
BURIED = Cost(-3.5)  # It lies on a card that was covered long before, so it peeps out from the pile.
FLEETING = Cost(-7.0)  # It went again at once.
UNREADABLE = Cost(-5.8)  # In full, for a thing that is like no face.
SUPERSEDED = Cost(-4.8)  # It was not read, and another card lay there a moment later.
CAME_LADEN = Cost(0.8)
IDLE = Cost(1.5)  # Nothing else would account for the arm.
FACE_SHOWED = Cost(3.1)  # In the hand, in proportion to how well.
CARD_UNSEEN = Cost(-8.0)  # In place of `LANDED`, when only the hand was seen.
COVERED = Cost(2.1)  # On a pile, another hand came just after it.
ELSEWHERE = Cost(2.0)  # That hand was seen elsewhere than where the card would have gone.
WENT_LADEN = Cost(1.0)  # This counts against a card put down unseen, and for one drawn.

# Evidence that a card was picked up.
LEFT = Cost(6.3)
CAME_BACK = Cost(-3.3)  # A card with its face landed a moment later.
PAUSED = Cost(1.2)  # The hand did not merely turn back.
BUSY = Cost(-4.0)  # The hand was seen to do something else.

# Evidence of a slap.
STRUCK = Cost(3.3)  # For each hand.
LINGERED = Cost(3.0)  # A lone hand stayed down.
UNTIMED = Cost(-1.5)  # Its coming down was not seen, so it may only have hovered.
SLAPPED_LADEN = Cost(-2.0)

# Whose hand it was.
# Simulated arms are told apart better than real ones. `Final` keeps a cost from being fitted to them.
RIVAL_SEAT: Final = Cost(0.7)  # For each unit of the watcher's own surprise.
OTHER_SEAT = Cost(5.2)  # The watcher named another seat, and did not think of this one.
ARM_UNSEEN = Cost(1.8)
IN_OTHER_HAND = Cost(1.3)  # The card's face showed in another seat's hand.
FAR_SEAT = Cost(1.5)  # It is not even a neighbour's.

# Which card it was.
ODDS = Cost(1.3)  # For each unit of the log odds of the namer's best face.
MISREAD = Cost(1.6)  # More, if the namer was sure enough to name it.

# What the camera did not report at all.
MISSED_MOVE = Cost(6.3)
SLAP_UNSEEN = Cost(2.5)
MISSED_REPAIR = Cost(3.6)
