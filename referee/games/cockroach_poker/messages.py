"""What the referee says in Cockroach Poker."""

TITLE = "Cockroach Poker"
LANDED = "{card} lands before {player}, who makes the next offer."
TOO_MANY = "{player} has {count} of {card}, and loses."
NO_CARDS = "{player} has no card left to offer, and loses."

BEFORE_WHOM = "Before whom does {card} lie?"
