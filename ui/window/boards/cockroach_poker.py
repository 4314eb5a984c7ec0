"""Cockroach Poker in the window."""

from collections import Counter

from referee.events import Event
from referee.games.cockroach_poker.events import ANIMALS, Land
from referee.games.cockroach_poker.rules import Table
from ui.window.boards.board import Board, captioned, paint_name
from ui.window.canvas import Box, Canvas
from ui.window.faces import CARD_PROPORTION
from ui.window.language import later, named, number, tr
from ui.window.scripts import Move, Numbers, Script, pick_card, pick_player
from ui.window.theme import colours
from ui.window.wording import card_title


class PokerBoard(Board[Table]):
    blurb = later("Bluff the animals away, and never collect four alike.")
    showcase = ("bat", "frog", "stink-bug")
    played = ("land",)
    low_score_wins = True

    def paint_scores(self, canvas: Canvas) -> None:
        players = self.header.players
        for player, box in zip(players, canvas.whole.rows(len(players), 8), strict=True):
            canvas.panel(box)
            inside = box.inset(8)
            if box.height > 150:
                name, cards = inside.cut_top(54, 6)
                name, total = name.cut_end(64)
            else:
                name, rest = inside.cut_start(inside.width * 0.31, 10)
                cards, total = rest.cut_end(56, 4)
            name = name.centred(name.width, min(70, name.height))
            paint_name(canvas, name, player, player in self.table.turn, min(36, name.height * 0.62))
            canvas.text(total, number(self.table.scores[player]), min(46, total.height * 0.8), centred=True)
            self._paint_animals(canvas, cards, player)

    def paint_middle(self, canvas: Canvas) -> None:
        inside = captioned(canvas, canvas.whole, tr("The next offer"))
        name, rule = inside.centred(inside.width, min(inside.height, 170)).cut_top(
            min(inside.height, 170) - 34
        )
        canvas.text(
            name, self.table.offerer, min(84, name.height * 0.75), colours().accent_text, centred=True
        )
        losing = tr("{count} of one animal lose the game.", count=self.table.too_many)
        canvas.text(rule, losing, 18, colours().muted, centred=True)

    def moves(self) -> list[Move]:
        return [Move(tr("A card lands"), self._land, "L")]

    def missed_moves(self) -> list[Move]:
        return self.moves()

    def as_it_is(self) -> Script:
        players, animals = self.header.players, self.cards()
        line: dict[str, object] = {"event": "resync"}
        if self.by_hand:
            kinds = [self.header.card(animal).kind for animal in animals]
            now = [[self._animals(player)[kind] for kind in kinds] for player in players]
            titles = [card_title(animal) for animal in animals]
            held = yield Numbers(tr("What lies before each player?"), players, titles, now, most=8)
            line["cards"] = {
                player: list(Counter(dict(zip(animals, counts, strict=True))).elements())
                for player, counts in zip(players, held, strict=True)
            }
        line["turn"] = yield pick_player(tr("Whose turn is it?"), players)
        return [line]

    def describe(self, event: Event) -> str:
        if isinstance(event, Land):
            return tr(
                "{card} lands before {player}.", card=card_title(event.card), player=named(event.player)
            )
        return self.describe_correction(event)

    def opening(self) -> str:
        return tr("Deal all the cards. {player} makes the first offer.", player=named(self.table.offerer))

    def rules(self) -> list[tuple[str, str]]:
        return [
            (tr("The deal"), tr("Deal all the cards. The first player makes the first offer.")),
            (tr("The offer"), tr("Slide a card face down to someone, and name an animal. You may lie.")),
            (
                tr("The challenge"),
                tr(
                    "They say true or false, and turn it over. "
                    "Whoever loses the bluff lays the card face up before them."
                ),
            ),
            (tr("Passing it on"), tr("Or they look at it, and offer it to someone who has not seen it.")),
            (tr("The next offer"), tr("Whoever took the card makes the next offer.")),
            (
                tr("The end"),
                tr(
                    "You lose with {count} of one animal before you, or when you must offer and have no "
                    "card. Everyone else wins.",
                    count=self.table.too_many,
                ),
            ),
        ]

    def cards(self) -> list[str]:
        """One for each animal, taught or not."""
        taught = {card.kind: name for name, card in reversed(list(self.header.cards.items()))}
        return list((dict(zip(ANIMALS, ANIMALS, strict=True)) | taught).values())

    def _animals(self, player: str) -> Counter[str]:
        return Counter(self.header.card(card).kind for card in self.table.before[player])

    def _paint_animals(self, canvas: Canvas, box: Box, player: str) -> None:
        animals, tint = self._animals(player).most_common(), colours()
        if not animals:
            return
        width = min(box.height * CARD_PROPORTION, box.width / len(animals) - 6)
        for index, (kind, count) in enumerate(animals):
            place = Box(box.x + index * (width + 6), box.y, width, box.height).card_shaped()
            canvas.card(place, self.faces, kind)
            if count > 1:
                size, is_near = width * 0.62, count >= self.table.too_many - 1
                badge = Box(place.x + width - size + 4, place.y + place.height - size + 4, size, size)
                canvas.panel(badge, tint.foul if is_near else tint.text, tint.surface, size / 2)
                canvas.text(badge, number(count), size * 0.68, tint.ground, centred=True)

    def _land(self) -> Script:
        player = yield pick_player(tr("Before whom?"), self.header.players)
        card = yield pick_card(tr("Which card?"), self.cards())
        return [{"event": "land", "player": player, "card": card}]


BOARD = PokerBoard
