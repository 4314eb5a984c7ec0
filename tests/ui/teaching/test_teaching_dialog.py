import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt

from ui.window.language import plain
from vision.decks import BUILT_IN, Card, deck_names, open_deck
from vision.decks.editing import add_example, add_faces
from vision.mirror import Mirror
from vision.naming import Namer
from vision.pictures import write_picture


def mouse(name):
    return open_deck("mice").picture(name)[::2, ::2].copy()


def test_a_box_of_72_takes_six_layouts_and_one_click_for_each_face(teacher):
    user, box = teacher("moth"), open_deck("moth")
    pack, named = np.random.default_rng(0).permutation(box.pack()).tolist(), []
    for start in range(0, 72, 12):
        dozen = pack[start : start + 12]
        user.cut("moth", dozen)
        assert "Cards cut out: 12." in user.told
        new = [name for name in dict.fromkeys(dozen) if name not in named]
        assert user.captions.count("?") == len(new)
        user.name(*new)
        named += new
        assert ("No card is missing" if len(named) == 31 else "Still missing") in user.told
    user.click(user.dialog.done_button)
    assert not user.dialog.isVisible()
    taught = open_deck(user.dialog.deck_name)
    assert taught.cards == box.cards
    namer = Namer(taught.faces())
    assert [namer.ranking(box.picture(name))[0][0] for name in named] == named


def test_mooshtatil_takes_one_card_of_each_kind_and_no_typing(teacher):
    user = teacher("mooshtatil")
    user.cut("mice", ["chef", "king", "skier", "hero"])
    assert user.captions == ["Kind 1", "Kind 2", "Kind 3", "Kind 4"]
    assert not user.page.pad.buttons["3"].icon().isNull()
    user.click(user.dialog.done_button)
    assert open_deck("My deck").cards == {name: Card(name, copies=6) for name in "1234"}


def test_two_pictures_become_one_kind_and_a_back_is_no_kind(teacher):
    user = teacher("mooshtatil")
    user.cut("mice", ["chef", "king", "back"])
    user.pick(1)
    user.name("1")
    user.pick(2)
    user.name("back")
    user.click(user.dialog.done_button)
    assert [face.name for face in open_deck("My deck").stored] == ["1", "1", "back"]


def test_saving_midway_keeps_the_count_and_known_cards_name_themselves(teacher):
    user = teacher("cockroach-poker")
    user.cut("critters", ["rat", "rat", "bat"])
    user.name("rat", "bat")
    user.click(user.dialog.save_button)
    user.cut("critters", ["frog", "rat"])
    assert user.captions == ["?", "Rat"]
    user.click(user.dialog.done_button)
    assert user.dialog.isVisible()
    assert "Cards with no name yet: 1" in user.told
    assert {name: card.copies for name, card in open_deck("My deck").cards.items()} == {"rat": 3, "bat": 1}


def test_pressing_twice_counts_no_card_twice(teacher):
    user = teacher("cockroach-poker")
    user.cut("critters", ["rat", "bat"])
    user.click(user.page.sources.cut_button)
    assert [len(group.copies) for group in user.page.tray.groups] == [1, 1]


def test_cards_left_lying_are_not_counted_again_though_nudged_or_hidden_meanwhile(teacher):
    user = teacher("cockroach-poker")
    user.cut("critters", ["rat", "bat", "fly"], aside=50)
    user.cut("critters", ["rat", "bat", None, "rat"], aside=62)
    assert "Cards cut out: 1. Still lying there, and not counted again: 2." in user.told
    user.pick(1)
    user.click(user.page.remove_button)
    user.cut("critters", ["rat", None, "fly", "rat"], aside=55)
    assert [len(group.copies) for group in user.page.tray.groups] == [2, 1]


def test_a_moth_box_in_rows_names_itself(teacher):
    user, box = teacher("moth"), open_deck("moth")
    kinds = ["number", "spider", "mosquito", "cockroach", "ant", "moth"]
    names = [f"{kind}-{value}" for kind in kinds for value in range(1, 6)]
    assert "Number 1 to Number 5" in plain(user.page.sources.advice.text())
    user.cut("moth", names[:15], across=5)
    assert "Cockroach 1 to Cockroach 5" in plain(user.page.sources.advice.text())
    user.cut("moth", [*names[15:], "guard"], across=5)
    assert "No card is missing. Show a card's back too" in user.told
    user.click(user.dialog.done_button)
    namer = Namer(open_deck("My deck").faces())
    assert [namer.ranking(box.picture(name))[0][0] for name in box.cards] == list(box.cards)


def test_rows_after_one_that_is_short_are_not_named_until_it_is_mended(teacher):
    user = teacher("moth")
    names = [f"{kind}-{value}" for kind in ("number", "spider", "mosquito") for value in range(1, 6)]
    user.cut("moth", [name if name != "spider-2" else None for name in names], across=5, aside=50)
    assert "Row 2 has 4 different cards, not 5" in user.told
    assert user.captions.count("?") == 9
    user.cut("moth", names, across=5, aside=50)
    assert (user.captions[4:7], user.captions[-1]) == (["Number 5", "Spider 1", "Spider 3"], "Spider 2")


@pytest.mark.parametrize("across", [13, 7], ids=["four rows", "each suit in two"])
def test_a_pack_in_rows_takes_no_click_on_a_card(across, teacher, qtbot):
    user, faces = teacher("mooshtatil"), list(open_deck("mice").cards)
    qtbot.keyClick(user.page.pack_box, Qt.Key.Key_Space)
    user.cut("mice", (faces if across == 13 else [*faces, None]) * 4, across=across)
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert user.captions == [rank + suit for suit in "♠♥♦♣" for rank in ranks]


def test_a_camera_that_mirrors_teaches_the_cards_the_right_way_round(teacher, qtbot):
    user, names = teacher("moth"), [f"number-{value}" for value in range(1, 6)]
    user.lay("moth", names, across=5)
    user.page.sources.camera = lambda: cv2.flip(user.view, 1)
    qtbot.keyClick(user.page.sources.mirror_box, Qt.Key.Key_Space)
    user.click(user.page.sources.cut_button)
    user.click(user.dialog.done_button)
    mirror = Mirror(Namer(open_deck("My deck").faces()))
    assert [it.name for it in mirror.name_all(user.view, [card.quad for card in user.lying])] == names
    assert not mirror.is_mirrored


def test_a_name_may_be_any_text(teacher, qtbot):
    user = teacher("moth")
    user.cut("moth", ["guard", "ant-2"])
    for typed in ("<b>Joker</b> & co", "ANT 2"):
        qtbot.keyClicks(user.page.name_box, typed)
        qtbot.keyClick(user.page.name_box, Qt.Key.Key_Return)
    user.click(user.dialog.done_button)
    assert list(open_deck("My deck").cards) == ["<b>Joker</b> & co", "ant-2"]


def test_cards_are_cut_from_a_moment_of_a_video(teacher, choose, qtbot, tmp_path):
    user = teacher("mooshtatil", camera=False)
    video = cv2.VideoWriter(str(tmp_path / "cards.avi"), cv2.VideoWriter_fourcc(*"MJPG"), 2, (720, 560))
    for names in ([], [], ["chef", "king", "hero"], ["chef", "king", "hero"], [], []):
        user.lay("mice", names)
        video.write(user.view)
    video.release()
    sources = user.page.sources
    choose(tmp_path / "cards.avi")
    user.click(sources.video_button)
    qtbot.keyClick(sources.slider, Qt.Key.Key_PageUp)
    qtbot.waitUntil(sources.cut_button.isEnabled)
    user.click(sources.cut_button)
    assert user.captions == ["Kind 1", "Kind 2", "Kind 3"]
    user.click(sources.close_button)
    (tmp_path / "cards.avi").write_text("no video")
    user.click(sources.video_button)
    assert "not a video" in user.told


def test_an_empty_table_is_said_to_be(teacher):
    user = teacher("moth")
    user.cut("moth", [])
    assert "No card was found" in user.told


def test_cards_are_split_and_removed_by_keyboard(teacher, qtbot):
    user = teacher("moth")
    user.cut("moth", ["ant-1", "ant-1", "guard"])
    user.click(user.page.split_button)
    assert user.captions == ["?"] * 3
    user.page.grid.setFocus()
    qtbot.keyClick(user.page.grid, Qt.Key.Key_Right)
    qtbot.keyClick(user.page.grid, Qt.Key.Key_Delete)
    user.name("ant-1", "guard")
    assert user.captions == ["Ant 1", "Guard"]


def test_two_names_for_one_face_are_refused(teacher):
    user = teacher("moth")
    user.cut("moth", ["ant-1", "ant-1"])
    user.click(user.page.split_button)
    user.name("ant-1", "ant-2")
    user.click(user.dialog.done_button)
    assert "Ant 1 and Ant 2 have the same face" in user.told
    assert (user.dialog.isVisible(), deck_names()[len(BUILT_IN) :]) == (True, [])


def test_faces_that_cannot_be_told_apart_are_saved_with_a_warning(teacher, monkeypatch):
    monkeypatch.setattr(Namer, "lookalikes", lambda _: [("ant-1", "ant-2")])
    user = teacher("moth")
    user.cut("moth", ["ant-1", "ant-2"])
    user.name("ant-1", "ant-2")
    user.click(user.dialog.done_button)
    assert "Saved. Hard to tell apart: Ant 1 / Ant 2" in user.told
    assert (user.dialog.isVisible(), list(open_deck("My deck").cards)) == (True, ["ant-1", "ant-2"])


def test_a_phone_photo_of_many_cards_needs_no_camera(teacher, choose, tmp_path):
    user = teacher("mooshtatil", camera=False)
    assert not user.page.sources.cut_button.isEnabled()
    user.lay("mice", ["chef", "king", "chef", "wizard", "pirate", "dancer", "hero", "skier"])
    write_picture(tmp_path / "IMG_0412.jpg", user.view)
    choose(tmp_path / "IMG_0412.jpg")
    user.click(user.page.sources.photo_button)
    assert user.captions[:6] == [f"Kind {number}" for number in range(1, 7)]
    assert len(user.page.tray.groups[0].copies) == 2


def test_a_folder_names_its_cards_and_says_which_files_would_not_do(teacher, choose, tmp_path):
    user = teacher("mooshtatil")
    choose(tmp_path)
    user.click(user.page.sources.folder_button)
    assert "There are no pictures to teach from" in user.told
    for file, picture in {"qs.png": mouse("king"), "2H.jpg": mouse("chef"), "felt.png": user.view}.items():
        write_picture(tmp_path / file, picture)
    (tmp_path / "torn.jpg").write_text("")
    user.click(user.page.sources.folder_button)
    assert user.captions == ["2♥", "Q♠"]
    assert "No card in felt.png. Cannot read torn.jpg. Still missing: A♠, A♥" in user.told
    assert user.page.pack_box.isChecked()


def test_an_ordinary_pack_is_named_by_rank_and_suit(teacher, qtbot):
    user = teacher("mooshtatil")
    user.cut("moth", ["ant-1", "ant-2"])
    qtbot.keyClick(user.page.pack_box, Qt.Key.Key_Space)
    user.name("QS", "QH")
    user.click(user.dialog.done_button)
    assert open_deck("My deck").cards == dict.fromkeys(["QS", "QH"], Card("queen", copies=1))


def test_a_pack_for_slapjack_is_named_by_rank_and_suit_and_told_what_it_lacks(teacher):
    user = teacher("slapjack")
    user.cut("slapjack", ["AS", "AH"])
    user.name("AS", "AH")
    assert "Still missing: A♦, A♣" in user.told
    user.click(user.dialog.done_button)
    assert open_deck("My deck").cards == dict.fromkeys(["AS", "AH"], Card("ace", copies=1))


def test_new_kinds_do_not_take_the_numbers_of_a_deck_chosen_later(teacher):
    add_faces("old", [("1", mouse("chef"))])
    user = teacher("mooshtatil")
    user.cut("mice", ["king", "hero"])
    user.call_the_deck("old")
    user.click(user.dialog.done_button)
    assert sorted(face.name for face in open_deck("old").stored) == ["1", "2", "3"]


def test_a_built_in_deck_is_not_taught_over(teacher):
    user = teacher("mooshtatil", "mice")
    user.cut("mice", ["king"])
    user.click(user.dialog.done_button)
    assert "Give your deck a name of its own" in user.told
    user.call_the_deck("<b>=1+1</b>")
    user.click(user.dialog.done_button)
    assert user.dialog.deck_name == "<b>=1+1</b>"


def test_closing_asks_before_cards_are_lost(teacher, answer, qtbot):
    user = teacher("mooshtatil")
    user.cut("mice", ["king"])
    for reply, stays in (("Cancel", True), ("Close", False)):
        answer(reply)
        qtbot.keyClick(user.dialog, Qt.Key.Key_Escape)
        assert user.dialog.isVisible() == stays


def test_an_example_from_play_can_be_forgotten(teacher):
    add_example("mice", "chef", mouse("king"))
    kept = add_example("mice", "hero", mouse("hero")).face
    user = teacher("mooshtatil", "mice")
    user.click(user.dialog.tabs[2])
    user.pick(0, user.dialog.examples_page.grid)
    user.click(user.dialog.examples_page.forget_button)
    assert [face for face in open_deck("mice").stored if face.example] == [kept]


def test_a_deck_is_exported_deleted_and_imported_again(teacher, choose, answer, tmp_path):
    add_faces("shop", [("1", mouse("chef"))])
    digest, user = open_deck("shop").digest(), teacher("mooshtatil", "shop")
    choose(tmp_path / "shop.deck")
    user.click(user.dialog.bar.export_button)
    answer("Delete")
    user.click(user.dialog.bar.delete_button)
    assert deck_names()[len(BUILT_IN) :] == []
    user.click(user.dialog.bar.import_button)
    assert (user.dialog.deck_name, open_deck("shop").digest()) == ("shop", digest)
    (tmp_path / "shop.deck").write_text("damaged")
    user.click(user.dialog.bar.import_button)
    assert "Nothing was changed" in user.told
    assert "not a deck file, or a damaged one" in user.told
    assert (deck_names()[len(BUILT_IN) :], open_deck("shop").digest()) == (["shop"], digest)


def test_a_deck_is_printed(teacher, choose, tmp_path):
    user = teacher("moth", "moth")
    choose(tmp_path / "moth.pdf")
    user.click(user.dialog.bar.print_button)
    assert (tmp_path / "moth.pdf").read_bytes().startswith(b"%PDF")
    assert "on both sides" in user.told
