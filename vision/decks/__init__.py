"""Decks: the names of a deck's cards, and pictures of their faces.

Importing this loads no picture library, so that a deck's kinds can be looked up cheaply.
"""

from referee.cards import BACK, Card
from vision.decks.deck import Deck, Face
from vision.decks.shelf import BUILT_IN, deck_names, open_deck

__all__ = ["BACK", "BUILT_IN", "Card", "Deck", "Face", "deck_names", "open_deck"]
