"""A fan of real cards from the built-in decks, to stand for a game."""

from collections.abc import Sequence

from referee.games import GAMES
from ui.window.boards import BOARDS
from ui.window.canvas import Box, Canvas, Painted
from ui.window.faces import CARD_PROPORTION, Faces
from ui.window.theme import colours

DEGREES_APART = 13


def game_fan(game: str) -> Painted:
    faces = Faces(GAMES[game].deck)
    return fan([(faces, card) for card in BOARDS[game].showcase])


def mixed_fan() -> Painted:
    faces = {game: Faces(GAMES[game].deck) for game in BOARDS}
    return fan(
        [(faces[game], board.showcase[index]) for index in (1, 0) for game, board in BOARDS.items()][:5]
    )


def fan(cards: Sequence[tuple[Faces, str]]) -> Painted:
    def paint(canvas: Canvas) -> None:
        whole, painter, side = canvas.whole, canvas.painter, (len(cards) - 1) / 2
        height = min(whole.height / (1.04 + 0.075 * side**2), whole.width / (0.85 + 0.92 * side))
        card = Box(-height * CARD_PROPORTION / 2, -2.3 * height, height * CARD_PROPORTION, height)
        top = (whole.height - height * (1 + 0.075 * side**2)) / 2
        # From the outside in, so that the middle one lies on top.
        for index, (faces, name) in sorted(enumerate(cards), key=lambda it: -abs(it[0] - side)):
            painter.save()
            painter.translate(whole.width / 2, top + 2.3 * height)
            painter.rotate((index - side) * DEGREES_APART)
            canvas.panel(card.inset(-height / 60 - 1), colours().ground, radius=height / 16)
            canvas.card(card, faces, name)
            painter.restore()

    return Painted(paint, mirrors=False)
