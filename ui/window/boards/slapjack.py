"""Slapjack in the window."""

from referee.events import Event
from referee.games.slapjack.cards import JACK
from referee.games.slapjack.events import Discard, Slap
from referee.games.slapjack.state import Table
from referee.pack import PACK, pack_name
from ui.window.boards.board import Board, captioned, paint_name
from ui.window.boards.remote import RemoteMove
from ui.window.canvas import Box, Canvas
from ui.window.language import later, named, number, tr
from ui.window.scripts import Move, Numbers, Pick, Script, at_once, pick_card, pick_player, yes_or_no
from ui.window.theme import colours
from ui.window.wording import card_title


class SlapjackBoard(Board[Table]):
    blurb = later("Be the first to slap a jack. Any ordinary pack will do.")
    showcase = ("QD", "JH", "AS")
    played = ("discard",)

    def paint_scores(self, canvas: Canvas) -> None:
        table, players, tint = self.table, self.header.players, colours()
        for player, box in zip(players, canvas.whole.rows(len(players), 8), strict=True):
            canvas.panel(box)
            name, count = box.inset(10, 0).cut_end(135, 4)
            name, is_out = name.centred(name.width, min(84, box.height - 14)), player in table.out
            paint_name(canvas, name, player, player in table.turn, min(44, name.height * 0.62), dim=is_out)
            if held := table.hands[player]:
                canvas.text(count, number(held), min(66, box.height * 0.62), centred=True)
            elif is_out:
                canvas.text(count, tr("Out"), 22, tint.muted, centred=True)
            else:
                canvas.text(count, tr("Last chance"), 22, tint.foul, centred=True)

    def paint_middle(self, canvas: Canvas) -> None:
        table, whole = self.table, canvas.whole
        if whole.width > 1.8 * whole.height:
            top, pile = whole.cut_start(whole.width * 0.4, 10)
        else:
            top, pile = whole.cut_top(whole.height * 0.7, 10)
        self._paint_top(canvas, captioned(canvas, top, tr("Top card")))
        inside = captioned(canvas, pile, tr("Cards in the pile"))
        canvas.text(inside, number(table.pile), min(84, inside.height * 0.75), centred=True)

    def moves(self) -> list[Move]:
        """By hand there is time for one key a card, so the scorekeeper says only whether it is a jack."""
        table, moves = self.table, []
        if self.by_hand and (player := table.to_play):
            moves.append(Move(tr("Card"), lambda: at_once(event="discard", player=player, card=None), "C"))
            moves.append(Move(tr("Jack"), lambda: at_once(event="discard", player=player, card=JACK), "J"))
        if table.tied:
            moves.append(Move(tr("Who slapped first?"), lambda: self._slap(table.tied), "S"))
        else:
            moves.append(Move(tr("Slap"), lambda: self._slap(table.still_in), "S"))
        return moves

    def remote_moves(self, seat: str | None) -> list[RemoteMove]:
        """Anyone may keep the score. What is needed most lies lowest, under the thumb."""
        *cards, slap = self.moves()
        is_tied = bool(self.table.tied)
        moves = [
            RemoteMove("slap", slap.title, slap.script, is_main=is_tied),
            *(
                RemoteMove(it.key, it.title, it.script, is_main=it is cards[0] and not is_tied, is_rapid=True)
                for it in cards
            ),
        ]
        return sorted(moves, key=lambda move: move.is_main)

    def status(self) -> str:
        return tr("Cards in the pile: {count}", count=self.table.pile)

    def missed_moves(self) -> list[Move]:
        return [Move(tr("Card"), self._discard), Move(tr("Slap"), lambda: self._slap(self.header.players))]

    def as_it_is(self) -> Script:
        """The pile is all that nobody holds."""
        players, now = self.header.players, [[count] for count in self.table.hands.values()]
        held = yield Numbers(tr("How many cards are left?"), players, [""], now, most=len(PACK))
        hands = {player: count for player, [count] in zip(players, held, strict=True)}
        pile = max(0, len(PACK) - sum(hands.values()))
        line = {"event": "resync", "hands": hands, "pile": pile}
        if pile and self.by_hand:
            line["card"] = yield pick_card(tr("Which card is on top?"), self.cards())
        if holders := [player for player in players if hands[player]]:
            line["turn"] = yield pick_player(tr("Whose turn is it?"), holders)
        return [line]

    def describe(self, event: Event) -> str:
        match event:
            case Discard(card=str() as card):
                return tr("{player} plays {card}.", player=named(event.player), card=card_title(card))
            case Discard():
                return tr("{player} plays a card.", player=named(event.player))
            case Slap():
                return tr("A slap.")
        return self.describe_correction(event)

    def opening(self) -> str:
        return tr("Deal all the cards face down. {player} plays first.", player=named(self.header.players[0]))

    def rules(self) -> list[tuple[str, str]]:
        return [
            (tr("The deal"), tr("Deal all the cards face down. Nobody looks at theirs.")),
            (
                tr("Your turn"),
                tr("Turn your top card onto the pile, away from you, and take your hand back."),
            ),
            (
                tr("Jack"),
                tr(
                    "Slap it! The first hand takes the whole pile, and the next player starts a new one. "
                    "A jack that is covered is gone."
                ),
            ),
            (tr("A wrong slap"), tr("The first to slap any other card gives one card to whoever played it.")),
            (
                tr("Last chance"),
                tr("With no cards you may still slap the next jack. If another takes it, you are out."),
            ),
            (
                tr("The end"),
                tr("The last player in wins. If nobody has a card to play, whoever played last wins."),
            ),
        ]

    def cards(self) -> list[str]:
        """The jacks first. A pack that is only partly taught is still played whole."""
        taught = {pack_name(name) or name: name for name in self.header.cards}
        names = (dict(zip(PACK, PACK, strict=True)) | taught).values()
        return sorted(names, key=lambda name: self.header.card(name).kind != JACK)

    def own_corrections(self, event: Event) -> list[tuple[str, str, Pick]]:
        if not isinstance(event, Slap):
            return []
        return [
            (
                tr("Change who was first"),
                "fastest",
                pick_player(tr("Who slapped first?"), self.header.players),
            )
        ]

    def _paint_top(self, canvas: Canvas, box: Box) -> None:
        top = self.table.top
        canvas.card(box, self.faces, top.card if top else None)
        if top and not top.card:
            card = box.card_shaped()
            canvas.text(card.inset(6), tr("No jack"), card.width / 6, colours().muted, centred=True)

    def _discard(self) -> Script:
        player = yield pick_player(tr("Who?"), self.header.players)
        is_jack = yield yes_or_no(tr("Was it a jack?"))
        return [{"event": "discard", "player": player, "card": JACK if is_jack else None}]

    def _slap(self, players: tuple[str, ...]) -> Script:
        return [
            {"event": "slap", "times": {}, "fastest": (yield pick_player(tr("Who slapped first?"), players))}
        ]


BOARD = SlapjackBoard
