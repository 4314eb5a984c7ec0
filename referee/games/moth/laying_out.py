"""C13 and C14 by camera: the hands that are laid face up, and the end of a round that they show."""

from collections.abc import Iterator

from referee import messages as every_game
from referee.calls import say
from referee.cards import UNKNOWN
from referee.costs import applying
from referee.decoding.hypothesis import Unread
from referee.decoding.model import GameModel
from referee.games.moth import messages, prior
from referee.games.moth.events import Hand, Out, Resync
from referee.games.moth.memory import Laid, Memory, Reading
from referee.games.moth.state import DEALT, Phase, Table
from referee.journal import Add
from referee.observations import Added
from referee.questions import Answer, Question

Model = GameModel[Table, Memory]

SPREADING_SECONDS = 2.0  # Players who have laid nothing for this long have laid everything.
NEXT_CARD_SECONDS = 0.9  # One player lays their cards this soon after each other.


def lay(model: Model, h: Reading, card: Added) -> Iterator[Reading]:
    """The card as one of each player's hand."""
    laid, distances = h.memory.laid, model.distances(card.place)
    under = next((it for it in laid if it.track == card.covers), None)
    for by, seat in model.by(h, card.seats):
        own = [it.t for it in laid if it.player == seat]
        is_next = bool(laid) and laid[-1].player != seat and card.t - laid[-1].t < NEXT_CARD_SECONDS
        if seat not in h.state.out or not h.state.hands[seat]:
            yield by.pay(
                *applying(
                    (prior.LAYS_OUT_AFAR, distances[seat] - min(distances.values())),
                    (prior.LAYS_OUT_ON_TOP, under is not None and under.player != seat),
                    (prior.LAYS_OUT_NEXT, is_next),
                    (prior.LAYS_OUT_AGAIN, bool(own) and card.t - own[-1] > SPREADING_SECONDS),
                    (prior.COUNT_WRONG, 3 * (seat in h.state.out and not own)),
                )
            ).remember(laid=(*laid, Laid(seat, card.track, card.face, card.place, card.t)))


def has_rested(h: Reading, t: float) -> bool:
    return bool(h.memory.laid) and t - h.memory.laid[-1].t >= SPREADING_SECONDS


def write_hands(model: Model, h: Reading) -> Reading:
    """With no button pressed, a round is over only if all have laid out but the last to shed a card."""
    laid, table = h.memory.laid, h.state
    players = list(dict.fromkeys(it.player for it in reversed(laid)))[::-1]
    if table.playing:
        if (out := h.memory.pile.seat) is None or set(players) != set(model.header.others(out)):
            return h
        h = model.tell(h, f"out-{laid[0].track}", Out(out, t=laid[0].t))
    elif miscounted := [it for it in players if it in table.out and not table.hands[it]]:
        h = model.tell(h, f"recount-{laid[0].track}", recount(table, laid[0].t))
        outs: list[str | None] = [*sorted(table.out.difference(miscounted))]
        for place, out in enumerate(outs or [None]):
            h = model.tell(h, f"out-{laid[0].track}-{place}", Out(out, t=laid[0].t))
    for player in players:
        own = [it for it in laid if it.player == player]
        names = tuple(_name(model, it) for it in own)
        unread: list[Unread] = [(it.track, it.face.likely) for it in own if _name(model, it) == UNKNOWN]
        hand = Hand(player, names, t=own[-1].t)
        if h.state.phase is Phase.LAYING_OUT and not model.is_foul(h, hand):
            h = model.tell(
                h, f"hand-{table.rounds_scored}-{model.header.players.index(player)}", hand, *unread
            )
    return h


def close_round(model: Model, h: Reading, key: int) -> Reading:
    """A new round begins, so whoever has not laid out never will."""
    unseen = h.state.yet_to_lay_out
    for place, player in enumerate(unseen):
        is_out = len(unseen) == 1 and not h.state.out
        h = model.tell(h, f"{key}-unseen-{place}", Out(player) if is_out else Hand(player, ()))
    return h


def recount(table: Table, t: float | None = None) -> Resync:
    """A count ran out too soon. One that is too high does no harm: its player will say that they are out."""
    return Resync(hands={player: DEALT // 2 for player, count in table.hands.items() if not count}, t=t)


def is_round_over(h: Reading, t: float) -> Iterator[Question]:
    laid = h.memory.laid
    if h.state.playing and len(laid) > 1 and has_rested(h, t):
        id, last = f"round-over-{laid[0].t:.2f}", h.memory.pile.seat
        out = Out(None if any(it.player == last for it in laid) else last, t=round(t, 3))
        answers = (Answer(say(every_game.NO), ()), Answer(say(every_game.YES), (Add(id, out),)))
        yield Question(id, laid[-1].t, say(messages.IS_ROUND_OVER), answers)


def _name(model: Model, card: Laid) -> str:
    return model.names.get(card.track, card.face.name)
