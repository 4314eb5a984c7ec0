"""A judged record, for people to read."""

from collections.abc import Iterator, Sequence

from referee.calls import Call, Topic
from referee.events import Event
from referee.game import Header
from referee.match import replay


def report(header: Header, events: Sequence[Event]) -> Iterator[str]:
    """A line for each call, then how the match stands."""
    yield f"{header.game.title}: {', '.join(header.players)}"
    state, fouls = header.game.start(header), 0
    for index, (event, ruling) in enumerate(zip(events, replay(header, events), strict=True)):
        state = ruling.state
        fouls += ruling.foul is not None
        when = "" if event.t is None else f"{event.t:.1f} s"
        for call in ruling.calls:
            if call.topic is not Topic.OVER:
                yield f"{index:>5} {when:>9}  {call_line(call, event)}"
    yield f"Events: {len(events)}. Fouls: {fouls}."
    yield "Scores: " + ", ".join(f"{player} {score}" for player, score in state.scores.items())
    if state.winners:
        yield f"Won by {', '.join(state.winners)}."
    else:
        yield f"To play: {', '.join(state.turn)}." if state.turn else "The game is not over."


def call_line(call: Call, event: Event) -> str:
    if not call.foul:
        return str(call.message)
    by = f" by {call.player}" if call.player else ""
    return f"Foul, {call.foul}{by}: " + ("the table let it stand." if event.stands else str(call.message))
