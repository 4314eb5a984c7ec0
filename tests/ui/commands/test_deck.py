import json
import shutil

import cv2
import numpy as np
import pytest
from PIL import Image

from vision.decks import Card, open_deck
from vision.decks.shelf import built_in_folder
from vision.decks.teaching import folder_faces
from vision.naming import Namer
from vision.pictures import write_picture


def face(name, deck="mice"):
    return open_deck(deck).picture(name)[::2, ::2].copy()


@pytest.fixture
def folder(tmp_path):
    """Makes a folder of pictures."""

    def made(pictures, name="ảnh"):
        (tmp_path / name).mkdir()
        for file, picture in pictures.items():
            (tmp_path / name / file).parent.mkdir(exist_ok=True)
            write_picture(tmp_path / name / file, picture)
        return tmp_path / name

    return made


@pytest.fixture
def shop(tableref, folder, home):
    """Teaches a deck, and gives a check that no file of it has changed since."""
    assert tableref("deck", "teach", "shop", folder({"grey.png": face("chef")}, "first"))[0] == 0
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    return lambda: {path: path.read_bytes() for path in home.rglob("*.*")} == before


def refusal(result):
    status, output, errors = result
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    return errors


def test_the_built_in_decks_are_listed_with_their_games(tableref):
    decks = [json.loads(line) for line in tableref("deck", "list", "--json")[1].splitlines()]
    assert [(deck["name"], deck["cards"], deck["games"]) for deck in decks] == [
        ("critters", 64, ["cockroach-poker"]),
        ("mice", 78, ["mooshtatil"]),
        ("moth", 72, ["moth"]),
        ("slapjack", 52, ["slapjack"]),
    ]


def test_a_folder_as_people_have_it_is_taught(tableref, folder):
    pictures = folder({"نگار.JPG": face("chef"), "grey/a.webp": face("king"), "grey/b.png": face("hero")})
    sideways = Image.fromarray(np.rot90(face("skier"))[..., ::-1])
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways.save(pictures / "back.jpeg", exif=exif)
    for litter in (".DS_Store", "Thumbs.db", "._grey.jpg"):
        (pictures / litter).write_text("litter")
    assert tableref("deck", "teach", "My deck", pictures, "--copies", 6) == (
        0,
        "Taught 4 new faces. My deck has 12 cards of 2 kinds, 4 faces.\n",
        "",
    )
    deck = open_deck("my deck")
    assert (set(deck.cards), len(deck.faces_of("grey"))) == ({"نگار", "grey"}, 2)
    assert np.abs(deck.picture("back").astype(int) - face("skier")).mean() < 12
    assert "Taught 0 new faces" in tableref("deck", "teach", "My deck", pictures)[1]


def test_a_suit_and_a_number_are_of_the_pack_only_among_its_cards(tableref, folder):
    pack = {
        "HEART-2.png": face("chef"),
        "Ace of Spades.png": face("king"),
        "Ace of Spades (2).png": face("king"),
    }
    tableref("deck", "teach", "pack", folder(pack, "pack"))
    assert {name: it.kind for name, it in open_deck("pack").cards.items()} == {
        "HEART-2": "two",
        "Ace of Spades": "ace",
    }
    tableref("deck", "teach", "signs", folder({"heart-2.png": face("chef"), "star-2.png": face("king")}))
    assert open_deck("signs").cards == {"heart-2": Card("heart", 2), "star-2": Card("star", 2)}


def test_a_manifest_among_the_pictures_sets_kinds(tableref, folder):
    pictures = folder({"lady.png": face("dancer")})
    (pictures / "deck.json").write_text('{"cards": {"Lady": {"kind": "ant", "value": 2, "copies": 3}}}')
    tableref("deck", "teach", "shop", pictures)
    assert open_deck("shop").cards == {"lady": Card("ant", 2, 3)}
    assert tableref("deck", "list", "shop")[1].split()[6:] == ["lady", "ant", "2", "3", "1", "0"]


def test_a_partly_taught_deck_is_told_what_is_missing(tableref, folder):
    pictures = folder(
        {f"{name}.png": face(name, "critters") for name in ("rat", "frog", "bat", "fly", "spider")}
    )
    status, _, errors = tableref("deck", "teach", "shop", pictures)
    assert (status, errors) == (0, "warning: no picture yet of: cockroach; scorpion; stink-bug\n")


def test_a_misspelt_card_gets_a_suggestion(tableref, folder):
    files = {"rat.png": "rat", "bat.png": "bat", "scorpoin.png": "scorpion"}
    pictures = folder({file: face(name, "critters") for file, name in files.items()})
    assert "has no card scorpoin; did you mean scorpion?" in tableref("deck", "teach", "shop", pictures)[2]


def test_a_decks_own_folder_is_taught_as_it_is(tableref):
    assert tableref("deck", "teach", "copy", built_in_folder("critters"))[0] == 0
    assert open_deck("copy").cards == open_deck("critters").cards


@pytest.mark.parametrize(
    ("pictures", "cause"),
    [
        ({}, "no pictures in this folder"),
        ({"a.png": face("king"), "b.png": np.full((480, 640, 3), 90, np.uint8)}, "b.png: no card found"),
        ({"a.png": face("king"), "b.jpg": face("king")}, "it cannot be both a and b"),
        ({"cook.png": face("chef")[::-1, ::-1]}, "the same face as grey of deck shop"),
    ],
    ids=["no pictures", "no card", "two names", "a second name for a taught face"],
)
def test_a_faulty_folder_is_refused_and_leaves_the_deck(pictures, cause, tableref, folder, shop):
    assert cause in refusal(tableref("deck", "teach", "shop", folder(pictures)))
    assert shop()


def test_a_broken_picture_is_named_and_leaves_the_deck(tableref, folder, shop):
    pictures = folder({"a.png": face("king")})
    (pictures / "b.jpg").write_text("no picture")
    assert "b.jpg: not a picture" in refusal(tableref("deck", "teach", "shop", pictures))
    assert shop()


def test_every_refused_picture_is_named_at_once(tableref, folder):
    blank = np.full((480, 640, 3), 90, np.uint8)
    pictures = folder({"a.png": blank, "b.png": face("king"), "c.png": blank})
    (pictures / "d.jpg").write_text("no picture")
    line = refusal(tableref("deck", "teach", "shop", pictures))
    assert [name for name in ("a.png", "b.png", "c.png", "d.jpg") if name not in line] == ["b.png"]
    warnings = []
    assert [name for name, _ in folder_faces(pictures, warn=warnings.append)] == ["b"]
    assert len(warnings) == 3


@pytest.mark.parametrize("kind", ["PDF", "SVG"])
def test_a_drawing_is_told_how_to_become_a_picture(kind, tableref, folder):
    (drawings := folder({})).joinpath(f"deck.{kind}").write_text("drawn")
    line = refusal(tableref("deck", "teach", "shop", drawings))
    assert f"{kind} files cannot be taught: export each card or page as PNG" in line


def sheet(names, across, deck="mice", gap=20, ground=255):
    cells = [
        np.pad(face(name, deck), ((gap, gap), (gap, gap), (0, 0)), constant_values=ground) for name in names
    ]
    return np.vstack([np.hstack(cells[start : start + across]) for start in range(0, len(cells), across)])


def named_as(deck, names, like="mice"):
    namer = Namer(open_deck(deck).faces())
    return [namer.ranking(face(name, like))[0][0] for name in names]


def test_a_page_in_a_folder_is_told_how_to_be_taught_and_then_is(tableref, folder):
    mice = ["chef", "king", "hero", "skier", "pirate", "wizard"]
    pages = folder({"page.jpg": sheet(mice, 3, gap=4)})
    line = refusal(tableref("deck", "teach", "shop", pages))
    assert ("6 cards in this picture" in line, "--names" in line) == (True, True)
    teach = "deck", "teach", "shop", pages / "page.jpg", "--names"
    assert "cards found: 6, but names given: 2" in refusal(tableref(*teach, "a", "b"))
    names = ["Head cook", "شاه", "a, b", "d", "e", "back"]
    assert tableref(*teach, *names)[0] == 0
    assert named_as("shop", mice) == names


def test_a_sheet_is_cut_by_its_grid_and_its_kinds_are_numbered(tableref, folder):
    picture = sheet(["chef", "king", "chef", "hero"], 2, gap=0)
    picture[264:, 189:] = 0
    assert tableref("deck", "teach", "shop", folder({"a.png": picture}) / "a.png", "--grid", "2x2")[0] == 0
    assert open_deck("shop").cards == {name: Card(name, copies=6) for name in "12"}


def test_rows_of_a_photo_name_themselves_or_are_refused(tableref, folder):
    names = [f"{kind}-{value}" for kind in ("number", "spider") for value in range(1, 6)]
    photos = folder(
        {"a.png": sheet(names, 5, "moth", ground=60), "b.png": sheet(names[:8], 4, "moth", ground=60)}
    )
    line = refusal(tableref("deck", "teach", "shop", photos / "b.png", "--in-order", "moth"))
    assert "row 1 has 4 different cards, but number-1 to number-5 are 5" in line
    assert tableref("deck", "teach", "shop", photos / "a.png", "--in-order", "moth")[0] == 0
    assert named_as("shop", names, "moth") == names


def test_a_video_is_taught_from_the_moment_given_or_its_fullest(tableref, tmp_path):
    table, path = (
        sheet(["chef", "king", "hero"], 3, gap=50, ground=60)[::2, ::2][:180, :432],
        tmp_path / "a.avi",
    )
    video = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 1, (432, 180))
    for shown in (0, 144, 432, 0):
        video.write(np.where(np.arange(432)[:, None] < shown, table, np.uint8(60)))
    video.release()
    assert "Taught 1 new face." in tableref("deck", "teach", "one", path, "--at", 1, "--names", "cook")[1]
    assert "Taught 3 new faces." in tableref("deck", "teach", "all", path)[1]
    assert "no moment 9 s; it lasts 4.0 s" in refusal(tableref("deck", "teach", "late", path, "--at", 9))


def test_faces_that_are_merely_close_are_taught_with_a_warning(tableref, folder, monkeypatch):
    marked = face("king")
    marked[150:160, 30:36] = 0
    monkeypatch.setattr(Namer, "lookalikes", lambda namer: [tuple(namer.names)])
    status, _, errors = tableref("deck", "teach", "shop", folder({"a.png": face("king"), "b.png": marked}))
    assert (status, list(open_deck("shop").cards)) == (0, ["a", "b"])
    assert errors == "warning: hard to tell apart, so teach closer pictures: a and b\n"


def test_a_deck_goes_to_another_machine_as_one_file(tableref, shop, home, tmp_path):
    assert tableref("deck", "export", "shop", "-o", tmp_path / "shop.deck")[0] == 0
    shutil.rmtree(home)
    assert (
        tableref("deck", "import", tmp_path / "shop.deck")[1] == "Imported shop: 1 name of 1 kind, 1 face.\n"
    )
    assert shop()


def test_a_damaged_deck_file_leaves_the_deck(tableref, shop, tmp_path):
    file = tmp_path / "shop.deck"
    tableref("deck", "export", "shop", file)
    file.write_bytes(file.read_bytes()[:2000])
    assert "shop.deck: not a deck file" in refusal(tableref("deck", "import", file, "--replace"))
    assert shop()


def test_a_damaged_deck_hides_no_other_and_can_be_forgotten(tableref, shop, home):
    (home / "decks/shop/deck.json").write_text("{")
    lines = tableref("deck", "list")[1].splitlines()
    assert (len(lines), "cannot be used" in lines[-1]) == (5, True)
    assert "deck.json: line 1: not JSON" in refusal(tableref("deck", "print", "shop"))
    assert tableref("deck", "forget", "shop")[0] == 0
    assert len(tableref("deck", "list")[1].splitlines()) == 4


def test_printing_says_how_to_print(tableref, tmp_path):
    output = tableref("deck", "print", "critters", "-o", tmp_path / "c.pdf", "--paper", "Letter")[1]
    assert "8 sheets of Letter. Print at 100%, on both sides" in output
    assert (tmp_path / "c.pdf").read_bytes().startswith(b"%PDF")
    assert "c.pdf: No such file" in refusal(tableref("deck", "print", "mice", "-o", tmp_path / "no/c.pdf"))


def test_a_real_pack_once_taught_plays_mooshtatil(tableref, real_material, tmp_path):
    status, output, _ = tableref(
        "deck", "teach", "pack", real_material / "photos/poker-webcam-felt/references"
    )
    assert (status, output) == (0, "Taught 52 new faces. pack has 52 cards of 13 kinds, 52 faces.\n")
    lines = [
        {"format": 1, "game": "mooshtatil", "players": ["North", "East", "South", "West"], "deck": "pack"},
        {"event": "nest", "cards": ["2C", "7H", "10D", "AS"]},
        {"event": "accuse", "player": "North", "target": "South", "shown": ["QS", "QH", "QD", "QC"]},
        {"event": "accuse", "player": "East", "target": "West", "shown": ["KS", "KH", "KD", "JC"]},
    ]
    (tmp_path / "match.jsonl").write_text("\n".join(map(json.dumps, lines)))
    scores = json.loads(tableref("judge", tmp_path / "match.jsonl", "--json")[1])["scores"]
    assert scores == {"North": 5, "East": 3, "South": 5, "West": 3}
