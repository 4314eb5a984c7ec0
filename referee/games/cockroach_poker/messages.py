"""What the referee says in Cockroach Poker."""

TITLE = "Cockroach Poker"
DECK = "Critters"
KINDS = {
    "cockroach": "Cockroach",
    "rat": "Rat",
    "frog": "Frog",
    "spider": "Spider",
    "scorpion": "Scorpion",
    "fly": "Fly",
    "bat": "Bat",
    "stink-bug": "Stink bug",
}

LANDED = "{card} lands before {player}, who makes the next offer."
TOO_MANY = "{player} has {count} of {card}, and loses."
NO_CARDS = "{player} has no card left to offer, and loses."
