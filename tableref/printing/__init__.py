"""The art of the built-in decks, and sheets of cards to print."""
