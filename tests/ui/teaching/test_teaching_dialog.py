import numpy as np
from PySide6.QtCore import Qt

from vision.decks import Card, deck_names, open_deck
from vision.decks.editing import add_example, add_faces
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
    user.click(user.page.cut_button)
    assert [len(group.copies) for group in user.page.tray.groups] == [1, 1]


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
    assert (user.dialog.isVisible(), deck_names()[3:]) == (True, [])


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
    assert not user.page.cut_button.isEnabled()
    user.lay("mice", ["chef", "king", "chef", "wizard", "pirate", "dancer", "hero", "skier"])
    write_picture(tmp_path / "IMG_0412.jpg", user.view)
    choose(tmp_path / "IMG_0412.jpg")
    user.click(user.page.photo_button)
    assert user.captions[:6] == [f"Kind {number}" for number in range(1, 7)]
    assert len(user.page.tray.groups[0].copies) == 2


def test_a_folder_names_its_cards_and_says_which_files_would_not_do(teacher, choose, tmp_path):
    user = teacher("mooshtatil")
    choose(tmp_path)
    user.click(user.page.folder_button)
    assert "There are no pictures to teach from" in user.told
    for file, picture in {"qs.png": mouse("king"), "2H.jpg": mouse("chef"), "felt.png": user.view}.items():
        write_picture(tmp_path / file, picture)
    (tmp_path / "torn.jpg").write_text("")
    user.click(user.page.folder_button)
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
    assert deck_names()[3:] == []
    user.click(user.dialog.bar.import_button)
    assert (user.dialog.deck_name, open_deck("shop").digest()) == ("shop", digest)
    (tmp_path / "shop.deck").write_text("damaged")
    user.click(user.dialog.bar.import_button)
    assert "Nothing was changed" in user.told
    assert "not a deck file, or a damaged one" in user.told
    assert (deck_names()[3:], open_deck("shop").digest()) == (["shop"], digest)


def test_a_deck_is_printed(teacher, choose, tmp_path):
    user = teacher("moth", "moth")
    choose(tmp_path / "moth.pdf")
    user.click(user.dialog.bar.print_button)
    assert (tmp_path / "moth.pdf").read_bytes().startswith(b"%PDF")
    assert "on both sides" in user.told
