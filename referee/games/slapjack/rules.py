"""The rules of Slapjack, S2 to S6."""

from collections.abc import Mapping
from dataclasses import replace

from referee import messages as every_game
from referee.calls import Call, Foul, Ruling, Topic, foul, say
from referee.events import Adjust, End, Event
from referee.game import leaders
from referee.games.slapjack import messages
from referee.games.slapjack.events import Discard, Resync, Slap
from referee.games.slapjack.slaps import may_be_fastest
from referee.games.slapjack.state import Table, Top


class SlapjackFoul(Foul):
    OUT_OF_TURN = "out-of-turn", every_game.OUT_OF_TURN


def find_foul(table: Table, event: Event) -> Call | None:
    """S2. A wrong slap is ordinary play."""
    if not isinstance(event, Discard) or event.player == (due := table.to_play):
        return None
    if due:
        repair = say(messages.NOT_YOUR_TURN, player=event.player, target=due)
    else:
        repair = say(messages.JACK_WAITS, player=event.player)
    return foul(SlapjackFoul.OUT_OF_TURN, event.player, repair)


def play(table: Table, event: Event) -> Ruling[Table]:
    match event:
        case Discard():
            return _end_if_decided(_discard(table, event))
        case Slap():
            return _end_if_decided(_slap(table, event))
        case Adjust():
            table = _recount(table, {event.player: max(0, table.hands[event.player] + event.by)})
            message = say(every_game.ADJUSTED, player=event.player, count=event.by)
            return _end_if_decided(Ruling(table, (Call(Topic.SCORE, message, event.player),)))
        case Resync():
            return _end_if_decided(_resync(table, event))
        case End():
            return Ruling(replace(table, winners=leaders({it: table.hands[it] for it in table.still_in})))
    return Ruling(table)


def _discard(table: Table, discard: Discard) -> Ruling[Table]:
    """S2. By S3, a jack that it covers is gone."""
    player, top = discard.player, Top(discard.card, discard.player, discard.t)
    table = replace(table, next_seat=table.header.after(player), pile=table.pile + 1, top=top, tied=())
    return _shed(table, player)


def _slap(table: Table, slap: Slap) -> Ruling[Table]:
    first = may_be_fastest(table, slap)
    if not first:
        return Ruling(table)
    if table.top_is_unread:  # Once the card is named, the slap is judged again.
        return Ruling(table, (Call(Topic.SLAP, say(messages.UNREAD), None if first[1:] else first[0]),))
    if len(first) > 1:
        if not table.jack_on_top and not any(_payee(table, player) for player in first):
            return Ruling(table, (Call(Topic.SLAP, say(messages.COSTS_NOTHING)),))
        return Ruling(replace(table, tied=first), (Call(Topic.SLAP, say(messages.TOO_CLOSE, players=first)),))
    table = replace(table, tied=())
    return _take_pile(table, first[0]) if table.jack_on_top else _pay(table, first[0])


def _take_pile(table: Table, taker: str) -> Ruling[Table]:
    """S3, and S5 for those whose last chance this was."""
    hands = {**table.hands, taker: table.hands[taker] + table.pile}
    beaten = [player for player in table.still_in if not hands[player]]
    table = Table(table.header, table.header.after(taker), hands, out=table.out.union(beaten))
    taken = Call(Topic.SLAP, say(messages.TAKES_PILE, player=taker), taker)
    return Ruling(table, (taken, *(Call(Topic.PLAY, say(messages.IS_OUT, player=it), it) for it in beaten)))


def _payee(table: Table, slapper: str) -> str | None:
    """S4: a wrong slap costs nothing on your own card, on an empty pile, or with no cards."""
    player = table.top.player if table.top else None
    return player if player != slapper and table.hands[slapper] else None


def _pay(table: Table, slapper: str) -> Ruling[Table]:
    """S4."""
    if (payee := _payee(table, slapper)) is None:
        return Ruling(table, (Call(Topic.SLAP, say(messages.COSTS_NOTHING), slapper),))
    paid = _shed(_recount(table, {payee: table.hands[payee] + 1}), slapper)
    call = Call(Topic.SLAP, say(messages.PAYS, player=slapper, target=payee), slapper)
    return Ruling(paid.state, (call, *paid.calls))


def _shed(table: Table, player: str) -> Ruling[Table]:
    """A card that stands may come from a player who was thought to have none."""
    held = table.hands[player]
    table = _recount(table, {player: max(0, held - 1)})
    if held == 1 and (table.to_play or table.jack_on_top):  # S5
        return Ruling(table, (Call(Topic.PLAY, say(messages.LAST_CHANCE, player=player), player),))
    return Ruling(table)


def _resync(table: Table, now: Resync) -> Ruling[Table]:
    top, pile = table.top, table.pile if now.pile is None else now.pile
    if now.card:
        top, pile = top if top and top.card == now.card else Top(now.card), max(1, pile)
    else:
        top = (top or Top(None)) if pile else None
    tied = table.tied if top == table.top else ()
    table = replace(table, next_seat=now.turn or table.next_seat, pile=pile, top=top, tied=tied)
    return Ruling(_recount(table, now.hands or {}), (Call(Topic.PLAY, say(every_game.RESYNCED)),))


def _recount(table: Table, hands: Mapping[str, int]) -> Table:
    """Whoever turns out to hold a card is not out."""
    out = frozenset(player for player in table.out if not hands.get(player))
    return replace(table, hands={**table.hands, **hands}, out=out)


def _end_if_decided(ruling: Ruling[Table]) -> Ruling[Table]:
    """S6. Where a correction has left nobody as the last to play, those who are not out share the win."""
    table = ruling.state
    if len(table.still_in) == 1:
        return Ruling(replace(table, winners=table.still_in), ruling.calls)
    if table.to_play or table.jack_on_top or table.top_is_unread:
        return ruling
    winners = (table.top.player,) if table.top and table.top.player else table.still_in
    call = Call(Topic.SCORE, say(messages.NOTHING_TO_PLAY), winners[0])
    return Ruling(replace(table, winners=winners), (*ruling.calls, call))
