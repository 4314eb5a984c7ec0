"""Mooshtatil: partners collect four identical mice, and signal to each other in secret."""

from referee.game import Box, Game
from referee.games.mooshtatil import events, fouls, messages, rules, state
from referee.options import Option

MOOSHTATIL = Game(
    name="mooshtatil",
    title=messages.TITLE,
    deck="mice",
    box=Box(messages.DECK, messages.KINDS, copies=6),
    player_counts=(4, 6, 8, 10),
    events=events.ALL,
    fouls=tuple(fouls.MooshtatilFoul),
    start=state.start,
    find_foul=rules.find_foul,
    play=rules.play,
    check_deck=state.check_deck,
    zones=("nest",),
    options=(
        Option("team_cheese", messages.TEAM_CHEESE, 4, least=0),
        Option("block", messages.BLOCK, 8),
        Option("swap_seconds", messages.SWAP_SECONDS, 4.0),
        Option("quiet_seconds", messages.QUIET_SECONDS, 4.0),
    ),
)
