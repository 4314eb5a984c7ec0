import errno
import os
import re
import shutil

import numpy as np
import pytest

from referee.errors import BadInput
from vision.decks import BUILT_IN, Card, deck_names, open_deck
from vision.decks.editing import (
    MAX_EXAMPLES,
    add_example,
    add_faces,
    forget_cards,
    forget_deck,
    forget_examples,
    forget_faces,
    remove_example,
)
from vision.naming import Namer


def test_teaching_again_adds_and_keeps_the_first_spelling(mice):
    add_faces("Shop", [("Grey", mice["chef"]), ("back", mice["back"])], {"grey": Card("grey", copies=6)})
    assert add_faces("shop ", [("GREY", mice["king"]), ("grey", mice["chef"]), ("ant-2", mice["hero"])]) == 2
    deck = open_deck("SHOP")
    assert (deck.name, deck.cards) == ("Shop", {"Grey": Card("grey", copies=6), "ant-2": Card("ant", 2)})
    assert [face.name for face in deck.stored] == ["Grey", "Grey", "back", "ant-2"]
    assert deck.size is None


def test_a_face_is_kept_upright_and_no_larger_than_is_useful():
    add_faces("shop", [("wide", np.zeros((1000, 1408, 3), np.uint8))])
    assert open_deck("shop").picture("wide").shape == (704, 500, 3)


@pytest.mark.parametrize(
    "name", ["../out", "..", "/tmp/x", "C:\\x", "CON", "nul.txt", "a:b*?", "نگار", "x" * 100]
)
def test_any_name_stays_inside_the_decks_folder_under_a_plain_file_name(name, home, mice, tmp_path):
    add_faces(name, [(name, mice["chef"])])
    (folder,) = (home / "decks").iterdir()
    assert re.fullmatch(r"[a-z0-9-]{4,40}", folder.name)
    assert list(tmp_path.iterdir()) == [home]
    assert (deck_names()[-1], list(open_deck(name).cards)) == (name, [name])


@pytest.mark.parametrize("name", ["", "  ", "a\nb", "x" * 101, "Moth"])
def test_a_name_that_cannot_be_kept_is_refused(name, mice, on_disk):
    with pytest.raises(BadInput, match=r"the deck's name|built-in"):
        add_faces(name, [("grey", mice["chef"])])
    assert not on_disk()


def test_a_misspelt_deck_gets_a_suggestion():
    with pytest.raises(BadInput, match=r"no deck named criters; did you mean critters\?"):
        open_deck("criters")


@pytest.mark.parametrize("writes_before_full", [0, 1, 2])
def test_a_full_disk_leaves_the_deck_as_it_was(writes_before_full, mice, on_disk, monkeypatch):
    add_faces("shop", [("chef", mice["chef"])])
    before, room = on_disk(), iter(range(writes_before_full))

    def sync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(OSError, match="No space"):
        add_faces("shop", [("king", mice["king"]), ("hero", mice["hero"])])
    assert on_disk() == before


@pytest.mark.parametrize(("content", "cause"), [('{"format": 2}', "newer"), ('{"form', "not JSON")])
def test_a_newer_or_damaged_deck_is_not_overwritten_but_can_be_forgotten(content, cause, home, mice, on_disk):
    add_faces("shop", [("chef", mice["chef"])])
    (home / "decks/shop/deck.json").write_text(content)
    before = on_disk()
    with pytest.raises(BadInput, match=cause):
        add_faces("shop", [("king", mice["king"])])
    assert (on_disk(), deck_names()[-1]) == (before, "shop")
    forget_deck("shop")
    assert not on_disk()


def test_a_lost_picture_is_reported_and_teaching_the_card_mends_it(mice):
    add_faces("shop", [("chef", mice["chef"])])
    open_deck("shop").stored[0].path.unlink()
    with pytest.raises(BadInput, match="picture of chef is missing"):
        open_deck("shop")
    add_faces("shop", [("chef", mice["king"])])
    assert len(open_deck("shop").stored) == 1


def test_a_folder_copied_by_hand_is_a_deck_of_its_own(home, mice):
    add_faces("shop", [("chef", mice["chef"])])
    shutil.copytree(home / "decks/shop", home / "decks/Shop - Copy")
    assert deck_names()[len(BUILT_IN) :] == ["shop", "Shop - Copy"]
    add_faces("Shop - Copy", [("king", mice["king"])])
    assert (list(open_deck("shop").cards), list(open_deck("Shop - Copy").cards)) == (
        ["chef"],
        ["chef", "king"],
    )


def test_an_example_of_a_built_in_deck_can_be_forgotten_again(mice):
    digest = open_deck("mice").digest()
    example = add_example("mice", "Chef", mice["chef"]).face
    assert open_deck("mice").faces_of("chef")[1:] == [example]
    assert (open_deck("mice").digest() != digest, open_deck("mice").size) == (True, 78)
    assert deck_names() == ["critters", "mice", "moth", "slapjack"]
    forget_faces("mice", [example])
    assert (open_deck("mice").digest(), example.path.exists()) == (digest, False)


def test_a_built_in_deck_keeps_its_own_cards(mice):
    with pytest.raises(BadInput, match="no card kink; did you mean king"):
        add_example("mice", "kink", mice["king"])
    with pytest.raises(BadInput, match="built-in"):
        forget_faces("mice", open_deck("mice").stored[:1])


def test_the_newest_examples_are_kept(mice):
    add_faces("shop", [("grey", mice["back"])])
    examples = [add_example("shop", "grey", face).face for face in list(mice.values())[: MAX_EXAMPLES + 2]]
    assert list(open_deck("shop").stored[1:]) == examples[2:]
    assert forget_examples("shop") == MAX_EXAMPLES
    assert len(open_deck("shop").stored) == 1


@pytest.mark.parametrize("earlier", [0, 2, MAX_EXAMPLES])
@pytest.mark.parametrize("deck", ["shop", "mice"])
def test_an_example_that_is_taken_back_leaves_every_file_as_it_was(deck, earlier, mice, on_disk):
    add_faces("shop", [("chef", mice["back"])])
    faces = list(mice.values())
    for face in faces[:earlier]:
        add_example(deck, "chef", face)
    before = on_disk()
    for card, face in [("chef", faces[-2]), ("chef", faces[0]), ("king", faces[1])]:
        remove_example(add_example(deck, card, face))
        assert on_disk() == before


def test_taking_back_an_example_spares_later_ones(mice):
    first, second = (add_example("mice", "chef", mice[name]) for name in ("king", "hero"))
    remove_example(first)
    remove_example(first)
    assert open_deck("mice").faces_of("chef")[1:] == [second.face]


def test_a_namer_takes_back_just_the_face_that_was_added(mice):
    namer = Namer([("chef", mice["chef"])])
    wrong = namer.add("chef", mice["king"])
    namer.add("hero", mice["hero"])
    namer.remove(wrong)
    never = Namer([("chef", mice["chef"]), ("hero", mice["hero"])])
    assert dict(namer.ranking(mice["king"])) == pytest.approx(dict(never.ranking(mice["king"])), abs=0.01)


def test_forgetting_a_card_takes_its_pictures_with_it(mice, on_disk):
    add_faces("shop", [("chef", mice["chef"])])
    before = on_disk()
    add_faces("shop", [("king", mice["king"]), ("king", mice["hero"])])
    with pytest.raises(BadInput, match="no card queen"):
        forget_cards("shop", ["king", "queen"])
    forget_cards("shop", ["KING"])
    assert on_disk() == before
