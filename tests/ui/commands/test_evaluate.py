import json
from contextlib import suppress

import cv2
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from referee.errors import BadInput
from tableref.evaluation.labels import read_photos
from vision.decks import open_deck
from vision.pictures import write_picture


@pytest.fixture
def photos(tmp_path):
    """A chef, a pirate labelled as a king, a wizard with no label, and a label with no card."""
    folder, deck = tmp_path / "sets" / "felt", open_deck("mice")
    (folder / "references").mkdir(parents=True)
    picture = np.full((240, 520, 3), (50, 90, 40), np.uint8)
    for place, name in enumerate(["chef", "pirate", "wizard"]):
        face = cv2.resize(deck.picture(name), (72, 100), interpolation=cv2.INTER_AREA)
        picture[60:160, 30 + 120 * place : 102 + 120 * place] = face
    for name in ("chef", "pirate", "king"):
        write_picture(folder / "references" / f"{name}.jpg", cv2.resize(deck.picture(name), (143, 200)))
    write_picture(folder / "a.jpg", picture)
    cards = [
        {"box": [left, 60, left + 72, 160], "quad": None, "name": name}
        for left, name in ((30, "chef"), (150, "king"), (400, None))
    ]
    images = [{"file": "a.jpg", "width": 520, "height": 240, "complete": True, "cards": cards}]
    (folder / "labels.json").write_text(json.dumps({"licence": "CC0", "images": images}))
    return folder


def test_it_counts_and_draws(tableref, photos, tmp_path):
    status, out, _ = tableref("evaluate", photos.parent, "--json", "-o", tmp_path / "plots")
    scores = json.loads(out)
    counts = {"cards": 3, "found": 2, "extra": 1, "taught": 2, "right": 1, "wrong": 1, "found_per_100": 66.7}
    assert status == 0 and scores["all"].items() >= counts.items() and scores["sets"][0]["set"] == "felt"
    sheet = np.asarray(Image.open(tmp_path / "plots" / "failures.png"))
    assert (
        sheet.shape[1] // 200 == 3 and (sheet == (200, 30, 30)).all(axis=2).any()
    )  # The wrong name's frame.
    assert np.asarray(Image.open(tmp_path / "plots" / "confusion.png")).std() > 0


def test_the_table_has_the_figures_and_says_where_the_plots_are(tableref, photos, home):
    _, out, err = tableref("evaluate", photos, "--deck", "mice", "--baseline")
    assert out.splitlines()[-1].split()[:8] == ["all", "1", "3", "66.7%", "33.3", "2", "50.0%", "50.0%"]
    assert str(home / "evaluation" / "failures.png") in err


def test_labels_as_an_editor_saves_them_read_the_same(photos):
    clean, path = read_photos(photos), photos / "labels.json"
    text = (
        json.dumps(json.loads(path.read_text()), indent=2).replace('"box"', '"Box "').replace("chef", " chef")
    )
    path.write_bytes(text.replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert read_photos(photos) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1: not JSON"),
        ("[]", '"images"'),
        ('{"images": [{"file": "a.jpg", "complet": false, "cards": []}]}', "did you mean 'complete'"),
        ('{"format": 2, "images": []}', "update"),
        ('{"images": [{"file": "a.jpg", "cards": [{"box": [1, 2, 3]}]}]}', "image 1"),
        ('{"images": [{"file": "a.jpg", "cards": [{"box": [1, 2, 3, NaN]}]}]}', "nan"),
        ('{"images": [{"file": "gone.jpg", "cards": []}]}', "gone.jpg"),
    ],
)
def test_bad_labels_get_one_line(tableref, tmp_path, text, cause):
    (tmp_path / "labels.json").write_text(text)
    status, out, err = tableref("evaluate", tmp_path)
    assert (status, out) == (2, "") and cause in err.splitlines()[-1]


def test_a_folder_with_no_labels_gets_one_line(tableref, tmp_path):
    for source, cause in ((tmp_path, "not a YOLO set"), (tmp_path / "gone", "no such folder or dataset")):
        status, out, err = tableref("evaluate", source)
        assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


ANYTHING = st.recursive(
    st.none() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["box", "quad", "name"]), inner)
    ),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(file=st.just("a.jpg") | ANYTHING, cards=ANYTHING)
def test_any_labels_are_read_or_refused(tmp_path, file, cards):
    (tmp_path / "labels.json").write_text(json.dumps({"images": [{"file": file, "cards": cards}]}))
    with suppress(BadInput):
        assert all(np.isfinite(label.box).all() for label in read_photos(tmp_path)[0].labels)
