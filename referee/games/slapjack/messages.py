"""What the referee says in Slapjack. It never calls a jack: seeing it first is the game."""

TITLE = "Slapjack"
DECK = "Ordinary pack"
KINDS = {"jack": "Jack"}

NOT_YOUR_TURN = "{player}, take your card back: it is the turn of {target}."
JACK_WAITS = "{player}, take your card back: the last jack has not been slapped."

TAKES_PILE = "{player} was first, and takes the pile."
PAYS = "That was no jack: {player} gives a card to {target}."
COSTS_NOTHING = "That was no jack. No card moves."
UNREAD = "That card was not read. No card moves until it is named."
TOO_CLOSE = "Too close to call between {players}: the table decides."
LAST_CHANCE = "{player} has no cards left, and must win the next jack."
IS_OUT = "{player} is out of the game."
NOTHING_TO_PLAY = "Nobody has a card left to play."

WHO_WAS_FASTEST = "Who slapped first?"
