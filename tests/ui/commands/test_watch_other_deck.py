import json

import cv2
import numpy as np

from vision.decks import BUILT_IN, deck_names, open_deck

SEATS = {"North": [0.5, 0], "East": [1, 0.5], "South": [0.5, 1], "West": [0, 0.5]}


def test_watch_names_the_deck_that_fits_and_referees_mooshtatil_meanwhile(tableref, tmp_path):
    picture = np.random.default_rng(0).integers(0, 12, (360, 640, 1), np.uint8) + np.uint8((40, 90, 35))
    for place, name in enumerate(("rat", "bat", "rat", "fly")):
        face = cv2.resize(open_deck("critters").picture(name), (63, 88), interpolation=cv2.INTER_AREA)
        picture[140:228, 170 + 80 * place : 233 + 80 * place] = face
    video = cv2.VideoWriter(str(tmp_path / "nest.avi"), cv2.VideoWriter_fourcc(*"MJPG"), 15, (640, 360))
    for _ in range(60):
        video.write(picture)
    video.release()
    seats = "".join(f'[[seats]]\nname = "{name}"\nat = {at}\n' for name, at in SEATS.items())
    (tmp_path / "table.toml").write_text(f'game = "mooshtatil"\n{seats}')
    status, output, errors = tableref(
        "watch", tmp_path / "nest.avi", "--table", tmp_path / "table.toml", "--json"
    )
    assert (status, errors.count("another deck than mice: the deck critters fits")) == (0, 1)
    nest = json.loads(output.splitlines()[1])["cards"]
    assert sorted(map(nest.count, set(nest))) == [1, 1, 2]
    assert set(nest) == {"1", "2", "3"}
    assert deck_names() == list(BUILT_IN)
