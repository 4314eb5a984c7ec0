"""Slapjack: turn your cards onto the pile, and be the first to slap a jack."""

from referee.game import Box, Game
from referee.games.slapjack import cards, events, messages, rules, slaps, state
from referee.pack import PACK
from referee.races import Races

SLAPJACK = Game(
    name="slapjack",
    title=messages.TITLE,
    deck="slapjack",
    box=Box(messages.DECK, messages.KINDS, PACK),
    player_counts=(2, 3, 4, 5, 6, 7, 8),
    events=events.ALL,
    fouls=tuple(rules.SlapjackFoul),
    start=state.start,
    find_foul=rules.find_foul,
    play=rules.play,
    check_deck=cards.check_deck,
    zones=("discard",),
    races=Races("fastest", slaps.find_race),
)
