"""Cockroach Poker: bluff the animals away, and never collect four alike."""

from referee.game import Box, Game
from referee.games.cockroach_poker import events, messages, rules

COCKROACH_POKER = Game(
    name="cockroach-poker",
    title=messages.TITLE,
    deck="critters",
    box=Box(messages.DECK, messages.KINDS, events.ANIMALS),
    player_counts=(2, 3, 4, 5, 6),
    events=events.ALL,
    start=rules.start,
    find_foul=rules.find_foul,
    play=rules.play,
    check_deck=rules.check_deck,
)
