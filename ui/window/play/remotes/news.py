"""What a phone shows of a match. It is taken from what the window shows, and so keeps the same secrets."""

from functools import partial
from math import ceil
from typing import Any

from tableref.live.finish import CLOSE_UP_PIXELS, SLOWER, PhotoFinish
from tableref.live.snapshot import Snapshot
from ui.window.boards.board import Board
from ui.window.language import number, tr
from ui.window.play.call_bar import is_open_foul, sentences, worth_showing
from ui.window.play.photo_finish import placings
from ui.window.play.remotes.buttons import Buttons, Json

MOST_FRAMES = 40  # Of a replay, besides the contacts: each is a request.


def scores(board: Board[Any]) -> Json:
    """In the order of the seats while the match lasts, and then as a podium."""
    state, sides = board.table, board.sides()
    turn, points = state.turn, state.scores
    places: dict[tuple[str, ...], int] = {}
    if state.winners:
        ranks = {it.players: (it.players[0] in state.winners, it.score) for it in board.standings()}
        order = list(ranks.values())
        places = {side: 1 if rank[0] else order.index(rank) + 1 for side, rank in ranks.items()}
    return {
        "sides": [
            {
                "players": [{"name": it, "on_turn": it in turn and not places} for it in side],
                "score": number(points[side[0]]),
                "place": places.get(side),
            }
            for side in places or sides
        ],
        "status": "" if places else board.status(),
    }


def call(snapshot: Snapshot, board: Board[Any]) -> Json:
    if (latest := worth_showing(snapshot)) is None:
        return {"lines": [board.opening()]}
    lines = sentences(latest, snapshot, board)
    return {
        "lines": lines[-1:] if snapshot.state.winners else lines,
        "is_foul": is_open_foul(latest, snapshot),
    }


def replay(id: str, finish: PhotoFinish, buttons: Buttons) -> Json:
    frames, contacts = finish.frames, finish.contacts
    kept = sorted({*range(0, len(frames), ceil(len(frames) / MOST_FRAMES)), *contacts.values()})
    first = frames[min(contacts.values(), default=0)].t
    names = {index: f"{id} {frames[index].t}" for index in kept}
    buttons.pictures |= {
        name: partial(frames[index].picture, CLOSE_UP_PIXELS) for index, name in names.items()
    }
    return {
        "title": tr("Replay"),
        "frames": [
            {"picture": name, "moment": tr("{number} ms", number=round((frames[index].t - first) * 1000))}
            for index, name in names.items()
        ],
        "frame_ms": max(30, round(1000 * SLOWER * (frames[-1].t - frames[0].t) / len(kept))),
        "order": [
            {"player": player, "words": words, "frame": kept.index(contacts[player]) if place else None}
            for place, player, words in placings(finish)
        ],
        "margin": tr("Gaps under {number} ms are too close to call.", number=round(finish.margin * 1000)),
    }
