"""The built-in decks, drawn as vectors: the same drawing is printed, and is the picture that names a card."""
