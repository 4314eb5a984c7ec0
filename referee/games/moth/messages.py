"""What the referee says in Cheating Moth. During a round it never tells how many cards anyone holds."""

TITLE = "Cheating Moth"
DECK = "Moths"
KINDS = {
    "number": "Number",
    "spider": "Spider",
    "mosquito": "Mosquito",
    "cockroach": "Cockroach",
    "ant": "Ant",
    "moth": "Moth",
    "guard": "Guard",
}
CLIMBING_TITLE = "Climbing"
PUBLISHED_TITLE = "Boxed game"
CLIMBING = "Play any higher value, and a 1 on a 5. Everyone slaps, and nobody may play a moth."
PUBLISHED = "The boxed game: one up or one down. A mosquito's player does not slap; the guard may play moths."
STEP = "The values that may follow the top card."
STEP_HIGHER = "Any higher value; on a 5, only a 1."
STEP_NEXT = "Exactly one up; on a 5, a 1."
STEP_ADJACENT = "One up or one down; 1 and 5 are neighbours."
PLAYER_SLAPS = "Whoever plays a mosquito must slap it too."
GUARD_PLAYS_MOTHS = "The guard may play moths on their turn."
COCKROACH_NUMBERS_ONLY = "Only number cards may be thrown on a cockroach."
ROUNDS = "The number of rounds."

FOUL_MOTH_DISCARD = "A moth was played"
FOUL_TOO_SLOW = "Too slow"
FOUL_WRONG_VALUE = "Wrong value"
FOUL_ILLEGAL_CHEAT = "Illegal cheat"
FOUL_NOT_GUARD = "Not the guard"
FOUL_FALSE_SLAP = "False slap"

NO_ROUND = "{player}, take that back: no round is being played."
ROUND_NOT_SCORED = "Take {card} back: this round has not been scored yet."
NOT_YOUR_DISCARD = "{player}, take {card} back: it is the turn of {target}."
NOT_YOUR_DRAW = "{player}, put that card back: it is the turn of {target}."
NO_GIFT = "{player}, take your gift back: only a spider lets you give one card to someone else."
ACCUSE_ANOTHER = "{player}, you can only accuse someone else."
ROUND_GOES_ON = "{player}, pick your cards up: the round is not over."
NOTHING_TO_LAY = "{player} has no cards left to score."
NOTHING_TO_END = "No round is being played."
NO_MOTHS = "{player}, take {card} back: a moth leaves only by cheating."
TOO_SLOW = "{player}, take {card} back: another card was thrown first."
NUMBERS_ONLY = "{player}, take {card} back: only a number card may be thrown."
MUST_BE_HIGHER = "{player}, take {card} back: it must be higher than {value}."
MUST_BE = "{player}, take {card} back: it must be a {value}."
MUST_BE_EITHER = "{player}, take {card} back: it must be a {value} or a {other_value}."
ILLEGAL_CHEAT = "{player}, take the card back: that cheat is not allowed."
NOT_GUARD = "{player}, only the guard, {target}, may accuse."
FALSE_SLAP = "There is no mosquito to slap. No card moves."

NEW_ROUND = "Round {count}: {player} is the guard, and plays first."
SPIDER = "Spider! {player} may give a card away."
MOSQUITO = "Mosquito! Slap it."
COCKROACH = "Cockroach! Anyone may throw a {value}."
ANT = "Ant! Everyone but {player} draws a card."
ANT_TAKEN_BACK = "The ant was a last card: put back the cards drawn for it."
SLOWEST = "{player} was slowest, and takes a card from everyone else."
TOO_CLOSE = "Too close to call between {players}: the table decides."
NOT_ALL_SEEN = "Not every hand was seen. The slowest is one of {players}: the table decides."
SEVERAL_LATE = "{players} did not slap in time: the table decides."
CAUGHT = "Caught! {target} keeps the card, and is the guard now."
WRONGLY_ACCUSED = "{target} did not cheat: {player} draws a card."
IS_OUT = "{player} is out. Everyone else, lay out your cards."
STUCK = "The round is over. Everyone, lay out your cards."
ROUND_SCORE = "{player} scores {points}. Cards got away with: {count}."

WHO_WAS_SLOWEST = "Who slapped last?"
NOT_LAID_OUT = "The cards of {players} were not seen. Add them to the last round, or score them 0."
SCORE_ZERO = "Score them 0"
IS_ROUND_OVER = "Is the round over?"
