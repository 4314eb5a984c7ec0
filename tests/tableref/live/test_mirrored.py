"""A camera that mirrors its picture gives the record of one that does not."""

from dataclasses import replace

import cv2
import pytest

from referee.errors import BadInput
from referee.sightings import Landed, Named
from tableref.live.book import Book
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from tableref.live.table import parse_table, table_text
from tableref.live.unattended import refereeing
from tableref.simulator import slap_clip
from vision.types import Frame

COMPASS = {"North": [0.5, 0], "East": [1, 0.5], "South": [0.5, 1], "West": [0, 0.5]}


def test_a_mirrored_film_gives_the_true_cards_and_players_with_no_question(table_of):
    simulated = slap_clip(1, players=3)
    seats = {name: (1 - x, y) for name, (x, y) in simulated.table.seats.items()}
    with Store(None) as store:
        match = LiveMatch(Book.begin(store, replace(table_of(names=list(seats)), seats=seats)))
        for frame in simulated.film(rate=15).frames():
            match.step(Frame(frame.t, cv2.flip(frame.picture, 1)))
            assert not any(question.track for question in match.snapshot.questions)
        match.finish()

    def cards(events):
        return [(it["event"], it.get("player"), it["card"]) for it in events if "card" in it]

    assert cards(it.to_dict() for it in match.book.match.events) == cards(simulated.truth.events) != []


@pytest.mark.parametrize("said", [None, False, True])
def test_the_table_file_keeps_what_was_said_of_the_mirror(table_of, said):
    assert parse_table(table_text(table_of(mirrored=said))).mirrored is said


def test_the_mirror_is_true_or_false(table_of):
    with pytest.raises(BadInput, match="mirrored: must be true or false, not 'yes'"):
        table_of(mirrored="yes")


@pytest.mark.parametrize("mirrored", [False, True])
def test_the_real_deal_gives_its_six_cards_and_its_nest(tableref, real_material, tmp_path, mirrored):
    folder, film, table = real_material / "videos" / "dealing", tmp_path / "film.avi", tmp_path / "table.toml"
    if mirrored:
        source = cv2.VideoCapture(str(folder / "dealing.mp4"))
        size = int(source.get(cv2.CAP_PROP_FRAME_WIDTH)), int(source.get(cv2.CAP_PROP_FRAME_HEIGHT))
        copy = cv2.VideoWriter(str(film), cv2.VideoWriter.fourcc(*"mp4v"), source.get(cv2.CAP_PROP_FPS), size)
        while (picture := source.read()[1]) is not None:
            copy.write(cv2.flip(picture, 1))
        copy.release()
    else:
        film = folder / "dealing.mp4"
    seats = "".join(f'[[seats]]\nname = "{name}"\nat = {at}\n' for name, at in COMPASS.items())
    table.write_text(f'game = "mooshtatil"\ndeck = "pack"\n{seats}')
    tableref("deck", "teach", "pack", folder / "references")
    with refereeing(film, table, None, print) as loop:
        sightings = [it for seen in loop.run() for it in seen]
    # A card that lands unread is named a moment later.
    later = {it.track: it.card for it in sightings if isinstance(it, Named)}
    landed = [it.card or later.get(it.track) for it in sightings if isinstance(it, Landed) and not it.again]
    assert sorted(filter(None, landed)) == ["2C", "2D", "3D", "9C", "QD", "QH"]
    nest = loop.match.book.match.events[0].to_dict()
    assert (nest["event"], sorted(nest["cards"])) == ("nest", ["2C", "2D", "QD", "QH"])
