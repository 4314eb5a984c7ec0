"""What each event of Cheating Moth does once it counts as played, C1 to C14."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from referee import messages as every_game
from referee.calls import Call, Ruling, Topic, say
from referee.cards import UNKNOWN
from referee.events import Adjust, End, Event
from referee.game import leaders
from referee.games.moth import messages
from referee.games.moth.cards import ANT, COCKROACH, GUARD, MOSQUITO, NUMBER, POINTS, SPIDER
from referee.games.moth.events import Accuse, Discard, Draw, Flip, Give, Hand, Out, Resync, Slap
from referee.games.moth.slaps import may_be_slowest, too_late
from referee.games.moth.state import DEALT, Action, Phase, ScoredRound, Table


def play(table: Table, event: Event) -> Ruling[Table]:
    match event:
        case Flip():
            return _flip(table, event.card)
        case Discard() if table.playing:
            return _throw(table, event) if table.throws(event.player, event.card) else _discard(table, event)
        case Draw() if table.playing:  # C3
            return Ruling(_end_turn(_count(table, {event.player: 1}), event.player))
        case Slap() if table.playing:
            return _slap(table, event)
        case Give() if table.playing and event.player != event.target:  # C9
            return _shed(_use(_count(table, {event.target: 1}), SPIDER), event.player)
        case Accuse() if table.playing and event.player != event.target:
            return _accuse(table, event)
        case Out() if table.phase is not Phase.DEALING:
            return _go_out(table, event.player)
        case Hand() if table.phase is not Phase.DEALING:
            laid = {**table.laid, event.player: event.cards}
            return _score_once_all_are_in(replace(table, phase=Phase.LAYING_OUT, action=None, laid=laid))
        case Adjust():
            scores = {**table.scores, event.player: table.scores[event.player] + event.by}
            message = say(every_game.ADJUSTED, player=event.player, count=event.by)
            return Ruling(replace(table, scores=scores), (Call(Topic.SCORE, message, event.player),))
        case Resync():
            return _resync(table, event)
        case End():  # A round that is not scored is dropped.
            return Ruling(replace(table, phase=Phase.DEALING, action=None, winners=leaders(table.scores)))
    return Ruling(table)


def _flip(table: Table, card: str) -> Ruling[Table]:
    """C1. One that stands before the hands are in scores those that are; during a round, it deals again."""
    scored = _score(table) if table.phase is Phase.LAYING_OUT else Ruling(table)
    table, players = scored.state, table.header.players
    if table.winners:
        return scored
    guard = players[table.rounds_scored % len(players)]  # C14
    table = Table(
        table.header,
        guard=guard,
        to_play=guard,
        hands=dict.fromkeys(players, DEALT),
        scores=table.scores,
        phase=Phase.PLAYING,
        top=card,
        last_round=table.last_round,
    )
    call = Call(Topic.TURN, say(messages.NEW_ROUND, count=table.rounds_scored + 1, player=guard), guard)
    return Ruling(table, (*scored.calls, call))


def _discard(table: Table, discard: Discard) -> Ruling[Table]:
    """C2."""
    player, card = discard.player, table.header.card(discard.card)
    shed = _shed(_end_turn(replace(table, top=discard.card), player), player)
    table = shed.state
    if not table.playing:  # C13: a last card's action does not fire.
        return shed
    if card.kind == SPIDER:  # C9
        message = say(messages.SPIDER, player=player)
    elif card.kind == MOSQUITO:  # C10
        message = say(messages.MOSQUITO)
    elif card.kind == COCKROACH:  # C11
        message = say(messages.COCKROACH, value=card.value or 0)
    elif card.kind == ANT:  # C12
        message = say(messages.ANT, player=player)
        table = _count(table, dict.fromkeys(table.header.others(player), 1))
    elif card.kind == UNKNOWN:
        return Ruling(replace(table, action=Action(UNKNOWN, player, discard.t)))
    else:
        return shed
    return Ruling(
        replace(table, action=Action(card.kind, player, discard.t)), (Call(Topic.PLAY, message, player),)
    )


def _throw(table: Table, throw: Discard) -> Ruling[Table]:
    """C11: no turn is taken, and the thrown card's own action does not fire."""
    return _shed(_use(replace(table, top=throw.card), COCKROACH), throw.player)


def _slap(table: Table, slap: Slap) -> Ruling[Table]:
    """C10."""
    header, mosquito = table.header, table.awaits(MOSQUITO)
    table = _use(table, MOSQUITO)
    slowest, *rivals = may_be_slowest(header, mosquito, slap)
    if rivals:
        template = messages.SEVERAL_LATE if too_late(header, mosquito, slap) else messages.TOO_CLOSE
        template = messages.NOT_ALL_SEEN if slap.unseen else template
        return Ruling(table, (Call(Topic.SLAP, say(template, players=(slowest, *rivals))),))
    table = _assume_gifts(table, (it for it in header.others(slowest) if it not in slap.keeps), slowest)
    return Ruling(table, (Call(Topic.SLAP, say(messages.SLOWEST, player=slowest), slowest),))


def _accuse(table: Table, accusation: Accuse) -> Ruling[Table]:
    player, target = accusation.player, accusation.target
    if not accusation.caught:  # C7
        message = say(messages.WRONGLY_ACCUSED, player=player, target=target)
        return Ruling(_count(table, {player: 1}), (Call(Topic.PLAY, message, player),))
    if accusation.gift:  # C6
        table = _assume_gifts(table, [player], target)
    return Ruling(
        replace(table, guard=target), (Call(Topic.PLAY, say(messages.CAUGHT, target=target), target),)
    )


def _go_out(table: Table, player: str | None) -> Ruling[Table]:
    """C13."""
    calls = []
    ant = table.awaits(ANT)
    if ant and ant.player == player:
        table = _count(table, dict.fromkeys(table.header.others(ant.player), -1))
        calls.append(Call(Topic.PLAY, say(messages.ANT_TAKEN_BACK)))
    if table.playing:
        calls.append(
            Call(Topic.TURN, say(messages.IS_OUT, player=player) if player else say(messages.STUCK), player)
        )
    out = table.out | {player} if player else table.out
    scored = _score_once_all_are_in(replace(table, phase=Phase.LAYING_OUT, action=None, out=out))
    return Ruling(scored.state, (*calls, *scored.calls))


def _score_once_all_are_in(table: Table) -> Ruling[Table]:
    return Ruling(table) if table.yet_to_lay_out else _score(table)


def _score(table: Table) -> Ruling[Table]:
    """C14."""
    header = table.header
    points, got_away = {}, {}
    for player in header.players:
        kinds = [kind for it in table.laid.get(player, ()) if (kind := header.card(it).kind) != GUARD]
        points[player] = sum(POINTS.get(kind, POINTS[NUMBER]) for kind in kinds)  # The least, if unknown.
        got_away[player] = max(0, table.hands[player] - len(kinds))
    scores = {player: table.scores[player] + points[player] for player in header.players}
    scored = ScoredRound(table.rounds_scored + 1, points, got_away, table.last_round)
    table = replace(table, phase=Phase.DEALING, scores=scores, last_round=scored)
    if scored.number >= int(header.options["rounds"]):
        table = replace(table, winners=leaders(scores))
    results = (say(messages.ROUND_SCORE, player=it, points=points[it], count=got_away[it]) for it in scores)
    return Ruling(table, tuple(Call(Topic.SCORE, message) for message in results))


def _resync(table: Table, now: Resync) -> Ruling[Table]:
    if table.phase is Phase.DEALING and now.card:
        table = _flip(table, now.card).state
    if table.phase is not Phase.DEALING:
        table = replace(
            table,
            phase=Phase.PLAYING,
            top=now.card or table.top,
            action=table.action if now.card in (None, table.top) else None,
            to_play=now.turn or table.to_play,
            guard=now.guard or table.guard,
            hands={**{player: max(1, count) for player, count in table.hands.items()}, **(now.hands or {})},
            out=frozenset(),
            laid={},
        )
    return Ruling(table, (Call(Topic.PLAY, say(every_game.RESYNCED)),))


def _end_turn(table: Table, player: str) -> Table:
    return replace(table, to_play=table.header.after(player), action=None)


def _use(table: Table, kind: str) -> Table:
    action = table.awaits(kind)
    return replace(table, action=replace(action, used=True)) if action else table


def _shed(table: Table, player: str) -> Ruling[Table]:
    table = _count(table, {player: -1})
    return Ruling(table) if table.hands[player] else _go_out(replace(table, action=None), player)


def _assume_gifts(table: Table, givers: Iterable[str], taker: str) -> Table:
    """C13: a gift that nobody reported never takes a count below 1."""
    able = [giver for giver in givers if table.hands[giver] > 1]
    return _count(table, {**dict.fromkeys(able, -1), taker: len(able)})


def _count(table: Table, changes: Mapping[str, int]) -> Table:
    return replace(table, hands={it: count + changes.get(it, 0) for it, count in table.hands.items()})
