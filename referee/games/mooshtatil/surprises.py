"""How surprising each reading of the nest is: roughly, minus the natural logarithm of how often it is right.

They add up. The camera gives its own for whose arm it was.
"""

# Who moved a card.
RIVAL = 0.8  # What the camera's surprise counts for: it makes one mistake for both halves of a swap.
OTHER_ARM_IN, OTHER_ARM_OUT = 5.5, 6.0  # A seat that it ruled out...
UNSEEN_ARM_IN, UNSEEN_ARM_OUT = 0.3, 2.5  # ...or any, when it saw no hand.
NEIGHBOUR = 2.5  # Below this, a foul that another undoes was theirs.
TWO_ARMS_AS_ONE = 1.5
NOT_THE_COVERER = 1.0  # A card was not seen to go, and one player put another in its place.

# Who swaps.
TAKES_OVER = 0.3
TAKES_OVER_AFTER_FOUL = 2.0  # The side on turn was more likely waiting for that to be put right.
SWAPS_WHEN_DONE = 1.0
OUT_OF_TURN = 3.5

# How.
OTHER_GAP = 0.4  # The card is not put where the other was taken.
BOTH_HANDS = 1.2
DAWDLING = 1.5  # For each second more than a swap usually takes.
AGAIN_SOON, AGAIN_AT_ONCE = 4.0, 5.0
MULTI_SWAP = 3.0
AMONG_OTHERS = 1.5  # More, if another arm was in: two that lie in line look like one.
OWN_CARD_TAKEN = 12.0  # That is no swap, and is all but always read as undone.
GATHERING = 1.0  # Cards are only taken, as for a burn, or only put, as when a hand is shown.
UNDER_WAY = 0.5
NEST_COUNT = 6.0

# Two moves that undo each other were no play.
ONLY_HIDDEN = 0.0
CHANGED_MIND = 0.5
PASSED_OVER = 2.0  # The card was never read, or never lay still, and another hand seemed to take it.
TWO_HANDS_UNDO = 4.5
ONE_OF_TWO_PUT_BACK = 7.0  # It may have been its twin, and two were in the hand at once either way.

# A card was put and grabbed, and not seen to lie.
SNATCH = 7.0
CAME_TWICE = -3.0  # The hand that grabbed it went back, and came again with its own.
FACE_SHOWED = -3.0
