"""Plays seeded matches with bots, and films them as a webcam would."""

from tableref.simulator.film import Film
from tableref.simulator.invented import unseen_deck
from tableref.simulator.match import SimulatedMatch, Table, Truth
from tableref.simulator.playing import simulate, slap_clip
from tableref.simulator.traits import TRAIT_SETS, Traits, draw_traits
from tableref.simulator.writing import table_file, write_film, write_match

__all__ = [
    "TRAIT_SETS",
    "Film",
    "SimulatedMatch",
    "Table",
    "Traits",
    "Truth",
    "draw_traits",
    "simulate",
    "slap_clip",
    "table_file",
    "unseen_deck",
    "write_film",
    "write_match",
]
