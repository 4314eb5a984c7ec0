"""Cheating Moth in the window. It never shows how many cards anyone holds."""

from referee.calls import Call
from referee.cards import UNKNOWN
from referee.events import Event
from referee.games.moth import messages
from referee.games.moth.cards import MOSQUITO, POINTS, SPIDER, VALUES, is_playable
from referee.games.moth.events import Accuse, Cheat, Discard, Draw, Flip, Give, Hand, Out, Slap
from referee.games.moth.state import Phase, Table
from referee.match import Judged
from ui.window import art
from ui.window.boards import moth_moves as ask
from ui.window.boards import moth_remote
from ui.window.boards.board import Board, captioned, paint_name
from ui.window.boards.remote import RemoteMove
from ui.window.canvas import Box, Canvas
from ui.window.language import later, listed, named, number, tr
from ui.window.scripts import Move, Pick, Script, at_once, pick_card, pick_player, player_choices
from ui.window.theme import colours
from ui.window.wording import card_title, players_text

ROUNDS_SHOWN = 4  # The latest. The total has them all.


class MothBoard(Board[Table]):
    blurb = later("Shed your cards by playing them, or by cheating them away.")
    showcase = ("mosquito-4", "moth-1", "ant-2")
    played = ("discard", "flip")

    def paint_scores(self, canvas: Canvas) -> None:
        table, tint, players = self.table, colours(), self.header.players
        sheet = table.score_sheet[-ROUNDS_SHOWN:]
        head, body = canvas.whole.cut_top(26, 4)

        def cells(box: Box) -> tuple[Box, list[Box], Box]:
            rest, total = box.inset(10, 0).cut_end(135)
            name, rounds = rest.cut_end(54 * len(sheet), 4)
            return name, rounds.columns(len(sheet)) if sheet else [], total

        rounds_in_all = int(self.header.options["rounds"])
        now = min(table.rounds_scored + 1, rounds_in_all)
        title, rounds, total = cells(head)
        canvas.text(title, tr("Round {number} of {total}", number=now, total=rounds_in_all), 17, tint.muted)
        for scored, cell in zip(sheet, rounds, strict=True):
            canvas.text(cell, number(scored.number), 17, tint.muted, centred=True)
        canvas.text(total, tr("Total"), 17, tint.muted, centred=True)
        for player, box in zip(players, body.rows(len(players), 8), strict=True):
            canvas.panel(box)
            name, rounds, total = cells(box)
            self._paint_player(canvas, name.centred(name.width, min(84, name.height - 16)), player)
            for scored, cell in zip(sheet, rounds, strict=True):
                canvas.text(cell, number(scored.points[player]), 22, tint.muted, centred=True)
            canvas.text(
                total.inset(8, 0), number(table.scores[player]), min(66, box.height * 0.62), centred=True
            )

    def paint_middle(self, canvas: Canvas) -> None:
        table, whole = self.table, canvas.whole
        if not table.playing:
            return self._paint_between_rounds(canvas)
        if whole.width > 1.8 * whole.height:
            top, follow = whole.cut_start(whole.width * 0.27, 10)
        else:
            top, follow = whole.cut_top(whole.height * 0.66, 10)
        canvas.card(captioned(canvas, top, tr("Top card")), self.faces, table.top)
        inside = captioned(canvas, follow, tr("What may follow"))
        size = min(inside.height * 0.85, inside.width / (len(VALUES) - 1) - 10)
        count = max(1, len(table.may_follow))
        places = inside.centred((size + 10) * count - 10, size).columns(count, 10)
        for value, place in zip(table.may_follow, places, strict=False):
            canvas.panel(place, colours().accent_wash, colours().accent, size / 2)
            canvas.text(place, number(value), size * 0.62, centred=True)
        return None

    def moves(self) -> list[Move]:
        table, cards = self.table, self.cards()
        if table.phase is Phase.DEALING:
            start = Move(tr("Start the round"), lambda: ask.flip(cards), "S")
            accuse = Move(tr("Accuse"), lambda: ask.unflipped(ask.guard_accuses(ask.begun(table))), "A")
            counts = Move(tr("Type the counts"), lambda: ask.unflipped(ask.all_counts(table)), "C")
            return [counts, accuse, start] if self.by_hand else [start]
        if table.phase is Phase.LAYING_OUT:
            counts = Move(tr("Type the counts"), lambda: ask.counts(table.yet_to_lay_out), "C")
            went_out = Move(tr("Who went out?"), lambda: ask.out(table.yet_to_lay_out), "O")
            return [counts] if table.out else [counts, went_out]
        moves = [
            Move(tr("Accuse"), lambda: ask.guard_accuses(table), "A"),
            Move(tr("Round over"), lambda: at_once(event="out", player=None), "R"),
        ]
        if self.by_hand:
            moves.append(Move(tr("Discard"), lambda: ask.discard_in_turn(table, cards), "D"))
            moves.append(Move(tr("Draw"), lambda: at_once(event="draw", player=table.to_play), "W"))
        moves.append(Move(tr("Illegal cheat"), lambda: ask.about_player(table, "cheat"), "I"))
        if spider := table.awaits(SPIDER):
            moves.append(Move(tr("Gift"), lambda: ask.give(table, spider.player), "G"))
        if self.by_hand and table.awaits(MOSQUITO):
            moves.append(Move(tr("Slap"), lambda: ask.slap(table), "S"))
        return moves

    def remote_moves(self, seat: str | None) -> list[RemoteMove]:
        return list(moth_remote.moves(self.table, seat, self.cards(), self.by_hand))

    def status(self) -> str:
        return moth_remote.status(self.table)

    def missed_moves(self) -> list[Move]:
        table, cards, players = self.table, self.cards(), self.header.players
        return [
            Move(tr("Discard"), lambda: ask.discard(table, cards)),
            Move(tr("Draw"), lambda: ask.about_player(table, "draw")),
            Move(tr("Slap"), lambda: ask.slap(table)),
            Move(tr("Gift"), lambda: ask.give(table)),
            Move(tr("Accuse"), lambda: ask.anyone_accuses(table)),
            Move(tr("Start the round"), lambda: ask.flip(cards)),
            Move(tr("Went out"), lambda: ask.out(players)),
            Move(tr("Cards left"), lambda: ask.one_hand(table)),
        ]

    def as_it_is(self) -> Script:
        line = {"event": "resync"}
        if self.by_hand:
            line["card"] = yield pick_card(tr("Which card is on top?"), self.cards())
        line["turn"] = yield pick_player(tr("Whose turn is it?"), self.header.players)
        line["guard"] = yield pick_player(tr("Who is the guard?"), self.header.players)
        return [line]

    def describe(self, event: Event) -> str:
        who = {key: named(it) for key in ("player", "target") if (it := getattr(event, key, None))}
        match event:
            case Flip() if event.card == UNKNOWN:
                return tr("The round starts.")
            case Flip():
                return tr("The round starts on {card}.", card=card_title(event.card))
            case Discard():
                return tr("{player} plays {card}.", card=card_title(event.card), **who)
            case Draw():
                return tr("{player} draws.", **who)
            case Slap():
                return tr("A slap.")
            case Give():
                return tr("{player} gives a card to {target}.", **who)
            case Accuse(caught=True):
                return tr("{player} accuses {target}, rightly.", **who)
            case Accuse():
                return tr("{player} accuses {target}, wrongly.", **who)
            case Cheat():
                return tr("{player} cheats illegally.", **who)
            case Out():
                return tr("{player} is out.", **who) if who else tr("The round is over.")
            case Hand():
                points = sum(POINTS.get(self.header.card(card).kind, 0) for card in event.cards)
                return tr("{player} lays out cards worth {points}.", points=points, **who)
        return self.describe_correction(event)

    def opening(self) -> str:
        return tr("Deal eight cards each, and turn one up to start the pile.")

    def rules(self) -> list[tuple[str, str]]:
        options = self.header.options
        steps = next(option.choices for option in self.header.game.options if option.name == "step")
        chosen = {
            "player_slaps": messages.PLAYER_SLAPS,
            "guard_plays_moths": messages.GUARD_PLAYS_MOTHS,
            "cockroach_numbers_only": messages.COCKROACH_NUMBERS_ONLY,
        }
        extra = {name: " " + tr(sentence) if options[name] else "" for name, sentence in chosen.items()}
        return [
            (
                tr("Your turn"),
                tr("Discard one card that fits, or else draw one.") + " " + tr(steps[str(options["step"])]),
            ),
            (
                tr("Cheating"),
                tr(
                    "Make cards vanish: one at a time, with your hand above the table, never during an "
                    "accusation, and never your last. A moth leaves only by cheating."
                )
                + extra["guard_plays_moths"],
            ),
            (
                tr("The guard"),
                tr(
                    "Only the guard accuses, and may not cheat. A cheat who is caught keeps the card, "
                    "may be given another, and becomes the guard. A guard who is wrong draws a card."
                ),
            ),
            (
                tr("Spider and ant"),
                tr("Spider: you may give a card away, but not a moth. Ant: everyone else draws a card."),
            ),
            (
                tr("Mosquito and cockroach"),
                tr("Mosquito: slap it! The slowest takes a card from everyone.")
                + extra["player_slaps"]
                + " "
                + tr("Cockroach: anyone may throw a card of its value, and only the first stays.")
                + extra["cockroach_numbers_only"],
            ),
            (
                tr("The end"),
                tr(
                    "A round ends when someone has no cards. Each card left costs points: a number 1, "
                    "an action 5, a moth 10. The highest total wins."
                ),
            ),
        ]

    def cards(self) -> list[str]:
        """A deck that is only partly taught is still played whole."""
        taught = {(it.kind, it.value): name for name, it in self.header.cards.items() if is_playable(it)}
        return [taught.get((kind, value), f"{kind}-{value}") for kind in POINTS for value in VALUES]

    def calls(self, judged: Judged) -> list[Call]:
        """By hand nobody enters every discard, so what a player got away with is not known."""
        unknown = messages.ROUND_SCORE if self.by_hand else None
        return [call for call in judged.ruling.calls if call.message.template != unknown]

    def own_corrections(self, event: Event) -> list[tuple[str, str, Pick]]:
        if not isinstance(event, Slap):
            return []
        players = self.header.players
        keeps = Pick(
            tr("Who holds only moths, and gives nothing?"), [player_choices(players)], several=len(players)
        )
        return [
            (tr("Change who was slowest"), "slowest", pick_player(tr("Who slapped last?"), players)),
            (tr("Someone gave no card"), "keeps", keeps),
        ]

    def headline(self, judged: Judged) -> str | None:
        scored = judged.ruling.state.last_round
        if not any(call.message.template == messages.ROUND_SCORE for call in judged.ruling.calls):
            return None
        if self.by_hand:
            return tr("The round is scored.")
        cheats = sorted(scored.got_away.items(), key=lambda it: -it[1])
        counts = [
            tr("{player} got away with {count}", player=named(it), count=count)
            for it, count in cheats
            if count
        ]
        return listed(counts) if counts else tr("Nobody got away with a card.")

    def _paint_player(self, canvas: Canvas, box: Box, player: str) -> None:
        table = self.table
        if table.phase is not Phase.LAYING_OUT and player == ask.begun(table).guard:
            box, badge = box.cut_end(62, 6)
            sign, word = badge.cut_top(badge.height - 18)
            canvas.sketch(sign.inset(2), art.shield)
            canvas.text(word, tr("Guard"), 14, colours().muted, centred=True)
        elif table.phase is Phase.LAYING_OUT and player not in table.yet_to_lay_out:
            box, badge = box.cut_end(40, 6)
            canvas.sketch(badge, art.tick(colours().good))
        paint_name(canvas, box, player, player in table.turn, min(44, box.height * 0.58))

    def _paint_between_rounds(self, canvas: Canvas) -> None:
        if self.table.phase is Phase.DEALING:
            lines = tr("Shuffle and deal"), self.opening()
        else:
            waiting = tr("Waiting for {players}", players=players_text(self.table.yet_to_lay_out))
            lines = (
                (tr("Count your cards") if self.by_hand else tr("Spread your cards in the middle")),
                waiting,
            )
        canvas.panel(canvas.whole)
        first, second = canvas.whole.centred(canvas.whole.width - 40, 96).cut_top(58)
        canvas.text(first, lines[0], 36, centred=True)
        canvas.text(second, lines[1], 19, colours().muted, centred=True)


BOARD = MothBoard
