"""M1 to M5 by camera: how cards that come and go pair up into swaps, and when a side is done."""

from collections import Counter
from collections.abc import Iterable, Iterator

from referee.cards import UNKNOWN
from referee.costs import applying
from referee.decoding import likelihood
from referee.decoding import prior as any_game
from referee.decoding.model import GameModel
from referee.decoding.pile import SECOND_CARD_SECONDS
from referee.games.mooshtatil import prior
from referee.games.mooshtatil.events import Done, Resync, Swap
from referee.games.mooshtatil.memory import Half, Lying, Memory, Reading
from referee.games.mooshtatil.state import Table

Model = GameModel[Table, Memory]

MOST_IN_HAND = 2
WAYS_TO_END = 3  # Of those for half a swap, the likeliest so many are followed.
LEEWAY_SECONDS = 0.5  # A card counts as put when let go, and as taken when gripped: a gap looks shorter.
REPAIR_SECONDS = 4.0
UNDER_CARDS = 0.7  # A card that is put so near another's place lies on it, or in its place.


def move(
    model: Model, h: Reading, key: int, player: str, t: float, card: Lying, puts: bool
) -> Iterator[Reading]:
    """A player puts a card into the nest, or takes one."""
    memory = h.memory
    half = memory.half_of(player) or Half(key, player, t, t)
    took, put = list(half.took), list(half.put)
    same, other = (put, took) if puts else (took, put)
    undone = next(
        (it for it in other if it.track == card.track or (half.is_called and it.name == card.name)), None
    )
    if undone:
        other.remove(undone)
    elif len(same) == MOST_IN_HAND:
        return
    else:
        same.append(card)
        is_beside = puts and card.track > 0 and not _is_gap([half], card)
        is_hasty = player == memory.swapper and t - memory.stirred < SECOND_CARD_SECONDS
        is_waiting = (
            player not in h.state.turn and not h.state.all_done and t + LEEWAY_SECONDS < _due(model, h)
        )
        h = h.pay(
            *applying(
                (prior.OTHERS_GAP, is_beside and _is_gap(memory.without(player), card)),
                (prior.BESIDE_GAP, is_beside and bool(took)),
                (any_game.SECOND_CARD, 2 * (is_hasty and len(took) + len(put) == 1)),
                (prior.TWO_IN_HAND, len(same) > 1),
                (prior.WAITING_SIDE, is_waiting and len(took) + len(put) == 1),
                (prior.SLOW_SWAP, 0 if half.is_called else t - half.t),
            )
        )
    nest = (*memory.nest, card) if puts else tuple(it for it in memory.nest if it != card)
    half, h = half._replace(t=t, took=tuple(took), put=tuple(put)), h.remember(nest=nest)
    is_whole = len(took) == len(put) and not (half.is_called and undone and took)
    if not is_whole:
        yield h.remember(halves=(*memory.without(player), half))
        return
    h = h.remember(halves=memory.without(player))
    h = h.repair() if half.is_called else h
    if took:
        yield from _write(model, h, half._replace(key=key) if half.is_called else half)
    else:
        yield h.remember(stirred=t) if half.is_called else h


def time_out(model: Model, h: Reading, t: float) -> Iterator[Reading]:
    """Half a swap that stays half is a foul, or the camera missed the rest."""
    limit = float(model.header.options["swap_seconds"])
    for foul in h.memory.halves:
        if foul.is_called and foul.t < h.memory.stirred and t - foul.t > 2 * REPAIR_SECONDS:
            h = h.pay((likelihood.MISSED_REPAIR, 1)).repair().remember(halves=h.memory.without(foul.player))
    half = next((it for it in h.memory.halves if not it.is_called and t - it.t > limit), None)
    if half is None:
        yield _quiet(model, h, t)
        return
    left = h.pay((prior.HALF_SWAP, 1)).remember(halves=h.memory.without(half.player))
    ways = [*_write(model, left, half), *complete(model, h, half)]
    for each in sorted(ways, key=lambda it: it.cost)[:WAYS_TO_END]:
        if each.cost < model.ceiling or each is min(ways, key=lambda it: it.cost):
            yield from time_out(model, each, t)


def complete(model: Model, h: Reading, half: Half) -> Iterator[Reading]:
    """With one move that was not seen."""
    if abs(len(half.took) - len(half.put)) != 1 or h.cost + prior.SNATCHED.value > model.ceiling:
        return
    if len(half.took) > len(half.put):
        hidden = Lying(-half.key, UNKNOWN, half.took[-1].place, half.t)
        is_snatched = any(
            len(other.put) > len(other.took) and hidden.place.apart(other.put[-1].place) < UNDER_CARDS
            for other in h.memory.halves
        )
        paid = h.pay((prior.SNATCHED if is_snatched else likelihood.MISSED_MOVE, 1))
        yield from move(model, paid, half.key, half.player, half.t, hidden, True)
        return
    for card in h.memory.nest:
        if card not in half.put and card.t <= half.t:
            is_replaced = card.track < 0 or any(
                it.track > 0 and it.t > card.t and card.place.apart(it.place) < UNDER_CARDS
                for it in (*h.memory.nest, *half.put)
            )
            missed = (prior.SNATCHED, 1) if is_replaced else (likelihood.MISSED_MOVE, 1.5)
            if (paid := h.pay(missed)).cost < model.ceiling:
                yield from move(model, paid, half.key, half.player, half.t, card, False)


def finish_side(model: Model, h: Reading, began: float) -> Reading:
    """Writes that the side is done, if it had been quiet for long enough when this move began."""
    return _dones(model, h, min(began, _due(model, h))) if began + LEEWAY_SECONDS >= _due(model, h) else h


def _is_gap(halves: Iterable[Half], card: Lying) -> bool:
    return any(it.place.apart(card.place) < UNDER_CARDS for half in halves for it in half.took)


def _write(model: Model, h: Reading, half: Half) -> Iterator[Reading]:
    table, memory = h.state, h.memory
    if half.player not in table.turn:
        h = finish_side(model, h, half.began)
        if memory.is_turn_lost and not h.state.all_done:
            h = model.tell(h, f"{half.key}-turn", Resync(turn=half.player, t=half.began))
    took, put = (tuple(model.names.get(it.track, it.name) for it in cards) for cards in (half.took, half.put))
    coming = [card.track for other in memory.halves if not other.is_called for card in other.put]
    overlaps = any(it.track in coming for it in half.took) and not set(took) <= set(table.nest)
    if not overlaps and Counter(took) - Counter(table.nest):  # What was taken did lie in the nest.
        out = [card for other in (*memory.halves, half) for card in other.took]
        laid = {*coming, *(it.track for it in half.put)}
        lay = (model.names.get(it.track, it.name) for it in (*memory.nest, *out) if it.track not in laid)
        h = model.tell(h, f"{half.key}-nest", Resync(tuple(lay), t=half.began))
    unread = [(it.track, it.likely) for it in half.put if model.names.get(it.track, it.name) == UNKNOWN]
    h = h.remember(
        halves=tuple(it for it in memory.halves if not it.is_called),
        stirred=max(half.t, memory.stirred),
        swapper=half.player,
        is_turn_lost=False,
    )
    swap = Swap(half.player, took, put, overlaps, t=half.t)
    h = h.pay((prior.TWIN_SWAP, took == put != (UNKNOWN,)))
    # The playing side goes on while somebody else is still putting their foul right.
    fouls = [it for it in memory.halves if it.is_called and half.t - it.t < REPAIR_SECONDS]
    if fouls and not set(fouls[0].put) & set(half.took) and not model.is_foul(h, swap):
        yield model.tell(h, half.key, swap, *unread).remember(halves=memory.halves)
        return
    for each in model.play(h, half.key, swap, *unread):
        called = (half._replace(is_called=True),) if each.unrepaired else ()
        yield each.remember(halves=(*each.memory.halves, *called))


def _quiet(model: Model, h: Reading, t: float) -> Reading:
    """M4."""
    table, due = h.state, _due(model, h)
    if t < due or table.all_done or not table.nest:
        return h
    swapping = (it for it in h.memory.halves if it.player in table.turn or it.began + LEEWAY_SECONDS < due)
    burning = h.memory.burning
    return h if any(swapping) or (burning and burning.began < due) else _dones(model, h, due)


def _dones(model: Model, h: Reading, t: float) -> Reading:
    for player in h.state.turn:
        if player not in h.state.done:
            h = model.tell(
                h, f"done-{h.memory.stirred:.1f}-{model.header.players.index(player)}", Done(player, t=t)
            )
    return h


def _due(model: Model, h: Reading) -> float:
    return h.memory.stirred + float(model.header.options["quiet_seconds"])
