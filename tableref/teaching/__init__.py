"""Teaching a deck for a game: what the game needs, and the cards that wait to be named."""
