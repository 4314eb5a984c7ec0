import cv2
import numpy as np
import pytest

from referee.sightings import Landed


def holding(film, at, fronts, turn=0, squash=1.0):
    """Draws a fan in a hand that never moves. `fronts` gives its front card from each time on."""

    def draw(picture, t):
        shown = [name for since, name in fronts.items() if since <= t]
        if not shown:
            return picture
        grip, layer = np.array(at) * film.size, np.zeros_like(picture)
        for name, degrees in zip(
            ("moth-3", "spider-2", shown[-1]), (turn + 25, turn, turn - 25), strict=True
        ):
            up = -np.array([np.sin(np.radians(degrees)), np.cos(np.radians(degrees))])
            film._draw_card(layer, name, grip + up * film.card, degrees)
        cv2.circle(layer, grip.astype(int).tolist(), round(0.5 * film.card), (130, 160, 220), -1)
        tilt = np.array([[squash, 0, grip[0] * (1 - squash)], [0, 1, 0]])
        layer = cv2.warpAffine(layer, tilt, film.size.tolist(), flags=cv2.INTER_NEAREST)
        return np.where(layer.any(axis=2, keepdims=True), layer, picture)

    film.effects.append(draw)


@pytest.mark.parametrize(
    ("at", "fronts", "pose", "cloth"),
    [
        ((0.15, 0.4), {0: "number-5"}, {}, (90, 135, 185)),
        ((0.86, 0.9), {0: "number-5"}, {"turn": 30, "squash": 0.75}, (60, 110, 50)),
        ((0.15, 0.4), {0: "number-5", 1.0: "ant-4"}, {}, (60, 110, 50)),
        ((0.8, 0.5), {1.0: "ant-4"}, {"turn": 60}, (215, 220, 220)),
    ],
    ids=["from the start", "tilted", "its front card changes", "it comes later"],
)
def test_a_fan_that_is_held_still_is_never_reported(sketch, at, fronts, pose, cloth):
    film = sketch(rate=15, cloth=cloth)
    film.lay("number-1", (0.5, 0.5))
    holding(film, at, fronts, **pose)
    film.seconds = 3.0
    assert [(type(it), it.card) for it in film.watch()] == [(Landed, "number-1")]
    assert [card.name for card in film.watcher.cards] == ["number-1"]


def test_cards_that_lie_at_the_edge_are_reported_whether_they_came_or_were_there(sketch):
    film = sketch(rate=15)
    film.lay("number-1", (0.12, 0.25))
    film.lay("ant-3", (0.215, 0.25))
    film.put("East", "spider-5", (0.82, 0.6), 0.8)
    assert {it.card for it in film.watch(Landed)} == {"number-1", "ant-3", "spider-5"}


def test_a_hand_that_is_laid_out_quickly_beside_a_mat_is_reported_whole(sketch):
    film, names = sketch(rate=15), ["number-1", "ant-3", "spider-5", "moth-2", "number-4"]

    def mat(picture, _):
        middle = picture[len(picture) * 4 // 10 :]
        middle[...] = middle[..., ::-1]
        return picture

    film.effects.append(mat)
    film.lay("guard", (0.08, 0.2))
    for place, name in enumerate(names):
        film.put("North", name, (0.3 + place * 1.15 * film.card / film.size[0], 0.2), 0.8 + 0.45 * place)
    assert len(film.watch(Landed)) == len(names) + 1
    assert {it.name for it in film.watcher.cards} == {"guard", *names}
