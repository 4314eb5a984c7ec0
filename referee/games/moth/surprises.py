"""How surprising each explanation is: roughly, minus the natural logarithm of how often it is the true one.

They add up along a story. What matters most is which side of FOUL each lies: an excuse below it is
taken at once, and one above it only when later play bears it out.
"""

FOUL = 3.0
FOUL_DRAW = 4.2  # A touch alone makes no foul. Putting the card back does, and so does playing on from it.
THROW = 0.6
TOO_SLOW = 1.2
STANDS = 0.7  # Tables ignore half of all calls.
PUT_BACK = 0.5
CHANGED_MIND = 4.0  # A card that fitted is taken back.
UNSLAPPED = 2.0  # Play goes on from a mosquito that nobody slapped.

# Who put a card down.
UNSEEN_ARM_IN = 0.3  # The seat that was given, if any, had no arm in; theirs was...
UNSEEN_ARM_OUT = 2.2  # ...or was not, but it is their turn.
OTHER_THROWER = 2.0  # More, if the seat that was given is on turn.
SECOND_CARD = 1.2  # The seat that was given, though it had just put a card and not come in again.
RIVAL_ARM = 1.3  # One whose arm fits nearly as well.
CROSSED_ARM = 2.6  # Another seat was given, but it is their turn and their arm was in too...
NEITHER_ARM = 3.4  # ...or neither was...
MISTAKEN_ARM = 7.0  # ...or only the other was.

# Which card it was, when the namer was unsure. A number is below FOUL, so a guess never makes a wrong value.
GUESSES = (0.0, 1.2, 1.8, 2.2)
POOR_GUESS = 0.8
ACTION_CARD = 0.8  # They are rarer than numbers.
OTHER_FACE = 1.2  # Than the one that showed in the hand.
OTHER_DIGIT = 2.4  # Than the one that it was named by, with some doubt.
ANY_NUMBER = 2.4
ANY_MOSQUITO = 4.0

# A card that landed was not played.
SEEN_AGAIN = 0.5  # The top card, found anew.
TWIN_UNSHOWN = 2.0  # The same, when an arm had come in for it.
BARED = 1.0  # An older card, uncovered or pushed under.
BARED_UNKNOWN = 2.4  # It seemed so, but no such card is known to be in the pile.
PLAYED_UNBROUGHT = 1.5  # It was, though it was not seen to come.
NAMELESS_THING = 2.0
NAMELESS_BROUGHT = 5.0
TWIN_SEEN_AGAIN = 4.5  # The top card's face, though a hand brought it.
TOP_FOR_THE_NEXT = 2.6  # The same, and the hand did bring another card, which has not showed.
TWIN_IN_PLAIN_VIEW = 2.0  # More, if the only hand that was in came with it.
NOT_PLAYED = 7.5
FOUND_LATE = 2.4  # It was, but what came between is not known.

# The camera missed something.
DRAW_IN_PASSING = 1.5
DRAW_CARRIED_OFF = 1.0  # Their hand came empty, and went with a card.
DRAW_UNTOUCHED = 2.0  # Their arm came in.
DRAW_UNDER_WAY = 3.5  # Their arm is still in.
DRAW_OUT_OF_VIEW = 1.0  # The draw pile is not in the picture, and there was time.
DRAW_UNSEEN = 6.0
DISCARD_GLIMPSED = 1.0  # Its face showed on the way, and the next card came at once.
DISCARD_BROUGHT = 1.0  # Their hand came to the pile with a card, and went empty.
DISCARD_COVERED = 1.8  # Their hand was on the pile.
DISCARD_UNTOUCHED = 2.8
DISCARD_UNSEEN = 7.0
MOSQUITO_UNSEEN = 4.0
MOSQUITO_UNDER_HEAP = 2.8  # Three hands or more struck the pile.
REPAIR_COVERED = 0.3  # Their hand was on the pile, where a twin may have been under their card.
REPAIR_UNTOUCHED = 1.0
REPAIR_UNSEEN = 2.8

# The camera saw something that was not play.
NOT_LIFTED = 3.5
NEVER_THERE = 1.0  # What seemed to be lifted had not been played either.
NOT_DRAWN = 2.5
CARD_NOT_DRAWN = 2.6  # More, if the hand went off with a card.
TURNED_BACK = 0.8  # Instead of both, if it never paused on the draw pile.
DRAWN_AND_LEFT = 2.0  # It did draw, though it came with a card and went with none.
DRAWN_UNSHOWN = 1.2  # It did draw, though it was seen to go empty.
NOT_THROWN = 2.5  # A hand came to a cockroach with a card that fits, which was not seen to lie.
NOT_TAKEN_BACK = 1.0  # The hand that fouled came to the discards empty, and went with a card.
NOT_PUT = 4.0  # A hand came to the discards with a card, and went without it.
GUARD_DRAWS = 2.4  # For a wrong accusation that has yet to be entered...
NEVER_ENTERED = 2.7  # ...and more, if play goes on without it.
DRAWS_FOR_ANOTHER = 1.2
TURN_BEFORE_PENALTY = 4.0
PENALTY_HANDED_OVER = 2.0  # The same, when somebody draws for others.
TURN_AMID_PENALTIES = 0.5
CARD_AMID_PENALTIES = 0.8  # A card is played while one who draws for themselves has yet to.
HANDED_UNDRAWN = 4.0  # A penalty card is picked up, and nobody has drawn one.
NOT_SLAPPED = 0.5  # For each hand on the pile...
ONLY_LOOKED_STRUCK = 2.0  # ...and more if it came down fast.
