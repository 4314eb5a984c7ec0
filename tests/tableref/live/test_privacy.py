"""A face and a fan of cards are in view for a whole match, and nothing that is shown or kept has them."""

import cv2
import numpy as np

from referee.sightings import Place
from referee.zones import CARD_RADIUS, Zone
from tableref.live.album import Album
from tableref.live.clip import Clip
from tableref.live.demo import demo_loop
from tableref.live.masking import CLOTH
from tableref.live.reports import replay, write_report
from tableref.live.snapshot import View
from tableref.simulator import slap_clip
from vision.capture.reel import Reel
from vision.decks import open_deck
from vision.pipeline import LyingCard
from vision.types import Frame

RATE = 15
CORNER = np.s_[10:170, 20:290]
FACE = np.s_[25:125, 185:265]


def with_a_player(picture, faces):
    picture = picture.copy()
    cv2.ellipse(picture, (225, 75), (55, 65), 0, 0, 360, (140, 165, 225), -1)
    for eye in ((205, 60), (245, 60)):
        cv2.circle(picture, eye, 6, (0, 0, 0), -1)
    for left, name in ((30, "moth-3"), (60, "spider-2"), (90, "number-5")):
        picture[30:128, left : left + 70] = cv2.resize(faces[name], (70, 98), interpolation=cv2.INTER_AREA)
    return cv2.circle(picture, (80, 140), 28, (140, 165, 225), -1)


def corner_of(picture, width):
    scale = width / picture.shape[1]
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_NEAREST)[CORNER].astype(int)


def test_no_picture_of_a_match_shows_them_and_its_report_still_replays(tmp_path):
    simulated, faces = slap_clip(1, players=3), dict(open_deck("moth").faces())
    frames = (Frame(it.t, with_a_player(it.picture, faces)) for it in simulated.film(rate=RATE).frames())
    loop, views = demo_loop(simulated, Album()), []
    loop.source, loop.clip, loop.speed = Reel("film", frames, RATE, simulated.seconds), Clip(), None
    for _ in loop.run():
        views.append(loop.match.snapshot.view)
    match, width = loop.match, loop.clip.shots[0].decoded().shape[1]
    kept = [np.frombuffer(match.album.picture(it.id), np.uint8) for it in match.snapshot.timeline]
    pictures = [view.picture(width) for view in views[::5]] + [cv2.imdecode(it, 1) for it in kept]
    assert max(np.abs(corner_of(picture, width) - CLOTH).max() for picture in pictures) < 8
    assert not any(name == "number-5" for view in views for name, _ in view.cards())

    write_report(match, loop.clip, tmp_path / "report.zip")
    picture = next(iter(replay(tmp_path / "report.zip").source)).picture
    assert picture[FACE].max(axis=2).min() > 100  # The eyes are gone.
    sharp, blurred = (
        cv2.Laplacian(it[CORNER], cv2.CV_32F).var() for it in (loop.clip.shots[0].decoded(), picture)
    )
    assert blurred < sharp / 50
    again = replay(tmp_path / "report.zip")
    again.play_out()
    first, second = (
        [(it.name, getattr(it, "card", None)) for it in each.book.match.events]
        for each in (match, again.match)
    )
    assert first == second
    assert [name for name, _ in first] == ["flip", "discard", "slap"]


def test_before_a_player_only_the_cards_of_the_row_show():
    card = np.float32([[40, 40], [64, 40], [64, 74], [40, 74]])
    zones = tuple(Zone("row", Place(x / 320, 57 / 180, 24 / 320, 24 / 180), CARD_RADIUS) for x in (52, 44))
    row = LyingCard(1, card, "rat", under=(card - np.float32([8, 0]),))
    picture = View(0, zones, np.full((180, 320, 3), 255, np.uint8), (row,)).picture(320)
    assert (picture[44:70, 35:60] == 255).all()
    assert (picture[:, 69:] == CLOTH).all()  # Where a fan may be held, well within the zone.
