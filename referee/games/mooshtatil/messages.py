"""What the referee says in Mooshtatil. A repair never names a card that has gone into a hand."""

TITLE = "Mooshtatil"
DECK = "Mice"
KINDS = {
    "astronaut": "Astronaut",
    "chef": "Chef",
    "dancer": "Dancer",
    "detective": "Detective",
    "drummer": "Drummer",
    "gardener": "Gardener",
    "hero": "Hero",
    "king": "King",
    "painter": "Painter",
    "pirate": "Pirate",
    "skier": "Skier",
    "sleeper": "Sleeper",
    "wizard": "Wizard",
}
TEAM_CHEESE = "The cheeses that each team starts with."
BLOCK = "The cheeses on the block. The game ends when the last is taken."
SWAP_SECONDS = "The seconds that a player has to finish a swap."
QUIET_SECONDS = "The seconds that a side must leave the nest alone to count as done."
TOO_FEW_KINDS = "The deck has only {count} kinds of card. The referee will ask when it cannot name one."

FOUL_MULTI_SWAP = "More than one card"
FOUL_NEST_COUNT = "The nest is not four"
FOUL_NOT_IN_NEST = "Not in the nest"
FOUL_EARLY_BURN = "Burnt too early"

WAIT = "{player}, undo your swap: the other side is still playing."
SITS_OUT = "{player} sits out the tie-break: take that back."
ACCUSE_ANOTHER = "{player}, you can only accuse someone else."
ONE_AT_A_TIME = "{player}, undo your swap: one card at a time."
PUT_ONE = "{player}, put a card in the nest: it must hold 4."
TAKE_ONE = "{player}, take a card from the nest: it must hold 4."
TAKE_AND_PUT = "{player}, a swap takes one card and puts one."
NOT_IN_NEST = "{player}, undo your swap: that card was not in the nest."
NEST_OF_FOUR = "The nest holds {count} cards: make it 4."
EARLY_BURN = "Put the nest back. Not done yet: {players}."

PANIRAK = "Panirak! It is the turn of {players}."
BURNT = "The nest is burnt. Deal 4 new cards: the same side goes on."
SHUFFLE = "The draw pile has run out: shuffle the burnt cards into a new one."
PARTNER_RIGHT = "{player} is right about their partner, and takes a cheese from the block."
PARTNER_WRONG = "{player} is wrong about their partner, and puts a cheese back on the block."
NOTHING_TO_PAY = "{player} is wrong about their partner, and has no cheese to put back."
RIVAL_RIGHT = "{player} is right, and takes a cheese from {target}."
RIVAL_WRONG = "{player} is wrong, and gives a cheese to {target}."
BLOCK_PAYS = "The team of {player} has no cheese, so the block pays."
NEW_HAND = "{player}, burn your four cards and draw 4 new ones."
TIE = "A tie: {players} play on, and the first to gain a cheese win."

WHO_CALLED = "{player} shows four alike. Who called it?"
