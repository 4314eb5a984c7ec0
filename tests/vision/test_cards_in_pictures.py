"""Finding and naming, with the shipped weights, on built-in decks: art that no network was trained on."""

import cv2
import numpy as np
import pytest

from referee.errors import BadInput
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.faces import full_art, hard_deck
from tableref.training.scenes.lookalikes import board, keyboard, lettering
from tableref.training.scenes.material import Material
from tableref.training.scenes.views import view_of
from vision.candidates import Candidate, on_one_table
from vision.decks import open_deck
from vision.finding import Finder
from vision.fitting import read_exactly, top_card
from vision.geometry import frame_of, overlap
from vision.naming import Namer, alike
from vision.networks import Network
from vision.outliner import Outline
from vision.weighing import in_company


@pytest.fixture(scope="module")
def faces():
    return dict(open_deck("moth").faces())


@pytest.fixture(scope="module")
def namer(faces):
    return Namer(faces.items())


@pytest.fixture(scope="module")
def finder():
    return Finder()


def table(width=800, height=600, colour=(60, 100, 140)):
    grain = cv2.resize(np.random.default_rng(0).normal(0, 7, (90, 8)), (width, height))
    return (grain[..., None] + colour).clip(0, 255).astype(np.uint8)


def lay(picture, face, x, y, length=130, turn=0.0):
    """Draws a card with its shadow, and gives its corners."""
    cos, sin = np.cos(turn), np.sin(turn)
    unit = np.array([(-0.36, -0.5), (0.36, -0.5), (0.36, 0.5), (-0.36, 0.5)]) * length
    quad = (unit @ np.array([[cos, sin], [-sin, cos]]) + (x, y)).astype(np.float32)
    shadow = cv2.fillConvexPoly(picture.copy(), (quad + max(1, length / 80)).astype(np.int32), (20, 20, 20))
    picture[:] = cv2.addWeighted(picture, 0.6, shadow, 0.4, 0)
    size = (round(length * 0.72), round(length))
    warp = cv2.getPerspectiveTransform(frame_of(*size), quad)
    small = cv2.resize(face, size, interpolation=cv2.INTER_AREA)
    cv2.warpPerspective(small, warp, picture.shape[1::-1], picture, borderMode=cv2.BORDER_TRANSPARENT)
    return quad


def found(cards, quad, least=0.8):
    return next((card for card in cards if overlap(card.quad, quad) > least), None)


@pytest.mark.parametrize("length", [40, 130, 560])
def test_a_card_of_any_size_is_found_once(finder, faces, length):
    picture = table()
    quad = lay(picture, faces["ant-2"], 400, 300, length, 0.08)
    cards = finder.find(picture)
    assert len(cards) == 1
    assert found(cards, quad)


def test_a_hundred_cards_are_found(finder, faces):
    picture, deck = table(1300, 1000, (235, 238, 240)), list(faces.values())
    quads = [
        lay(picture, deck[i % len(deck)], 60 + i % 13 * 98, 70 + i // 13 * 120, 100, np.sin(i) / 8)
        for i in range(100)
    ]
    cards = finder.find(picture)
    assert sum(found(cards, quad) is not None for quad in quads) >= 97
    assert len(cards) <= 102


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (800, 600)])
def test_an_empty_table_has_no_cards(finder, size):
    assert finder.find(table(*size)) == []


def test_a_phone_a_coaster_and_chips_are_no_cards(finder, faces):
    picture = table()
    cv2.rectangle(picture, (60, 80), (170, 310), (22, 20, 20), -1)
    cv2.circle(picture, (620, 150), 75, (110, 160, 200), -1, cv2.LINE_AA)
    for x in (520, 590, 660):
        cv2.circle(picture, (x, 470), 28, (40, 40, 200), -1, cv2.LINE_AA)
    quad = lay(picture, faces["spider-3"], 350, 330)
    cards = finder.find(picture)
    assert len(cards) == 1
    assert found(cards, quad)


def test_the_top_of_a_messy_pile_comes_first(finder, namer, faces):
    picture = table()
    for name, x, y, turn in (
        ("number-1", 370, 290, 0.6),
        ("ant-2", 425, 320, -0.5),
        ("spider-3", 400, 300, 0.1),
    ):
        quad = lay(picture, faces[name], x, y, turn=turn)
    top = finder.find(picture)[0]
    assert overlap(top.quad, quad) > 0.85
    assert namer.name(picture, top.quad).name == "spider-3"


@pytest.mark.parametrize("turn", [0.0, 0.9, 2.0, 3.4])
def test_a_taught_face_sets_the_corners_of_a_piles_top_card(namer, faces, turn):
    picture = table()
    lowest = lay(picture, faces["number-1"], 385, 290, turn=0.5)
    lay(picture, faces["ant-2"], 415, 315, turn=-0.4)
    quad = lay(picture, faces["spider-3"], 400, 300, turn=turn)
    assert overlap(top_card(picture, lowest, lowest, namer), quad) > 0.95
    assert top_card(table(), lowest, lowest, namer) is None


def test_a_card_with_rough_corners_is_read_all_the_same(namer, faces):
    picture = table()
    quad = lay(picture, faces["cockroach-4"], 400, 300)
    exact, naming = read_exactly(picture, quad + np.float32((9, -8)), namer)
    assert naming.name == "cockroach-4"
    assert overlap(exact, quad) > 0.95


def test_only_a_region_is_searched_and_corners_are_the_whole_pictures(finder, faces):
    picture = table()
    lay(picture, faces["ant-2"], 150, 150)
    quad = lay(picture, faces["ant-3"], 600, 400)
    cards = finder.find(picture, card_length=130, region=(450, 250, 800, 600))
    assert len(cards) == 1
    assert found(cards, quad, 0.9)


def test_checking_a_place_says_whether_a_card_still_lies_there(finder, faces):
    picture = table()
    quad = lay(picture, faces["ant-2"], 400, 300)
    assert overlap(finder.check(picture, quad + 8).quad, quad) > 0.9
    assert finder.check(table(), quad) is None


def test_every_face_is_named_any_way_up_in_other_light(finder, namer, faces):
    names = []
    for number, face in enumerate(faces.values()):
        picture = table(300, 300)
        quad = lay(picture, face, 150, 150, 110, number)
        picture = cv2.GaussianBlur((picture * (0.6, 0.75, 0.85)).astype(np.uint8), (0, 0), 0.7)
        names.append(namer.name(picture, finder.check(picture, quad).quad).name)
    assert names == list(faces)


def test_an_untaught_face_is_unsure_even_beside_its_near_twins(namer, faces):
    for name, face in faces.items():
        picture = table(300, 300)
        naming = namer.name(picture, lay(picture, face, 150, 150), without=name)
        assert naming.name is None, name
        assert name not in naming.likely


def test_a_covered_or_blurred_card_is_unsure(namer, faces):
    picture = table(300, 300)
    quad = lay(picture, faces["ant-2"], 150, 150)
    assert namer.name(picture, quad).name == "ant-2"
    assert namer.name(cv2.GaussianBlur(picture, (0, 0), 8), quad).name is None
    picture[:160] = (120, 150, 200)
    assert namer.name(picture, quad).name is None


def test_a_card_that_fingers_partly_hide_can_still_be_guessed(faces, namer):
    picture = table(300, 300)
    quad = lay(picture, faces["ant-2"], 150, 150)
    picture[: round(np.percentile(quad[:, 1], 45))] = (120, 150, 200)
    assert namer.guess(picture, quad).likely[0] == "ant-2"


def test_one_name_may_have_many_faces(faces):
    namer = Namer([("ant", faces["ant-1"]), ("spider", faces["spider-1"])])
    picture = table(300, 300)
    quad = lay(picture, faces["mosquito-4"], 150, 150)
    assert namer.name(picture, quad).name is None
    namer.add("ant", faces["mosquito-4"])
    assert namer.name(picture, quad).name == "ant"


def test_with_no_deck_nothing_is_named():
    assert Namer([]).name(table(), frame_of(60, 90)).name is None


def test_two_names_for_one_face_are_noticed(faces):
    upside_down = cv2.rotate(faces["ant-1"], cv2.ROTATE_180)
    namer = Namer([("a", faces["ant-1"]), ("b", upside_down), ("c", faces["ant-2"])])
    assert namer.lookalikes() == [("a", "b")]
    assert alike(faces["ant-1"], upside_down)
    assert not alike(faces["ant-1"], faces["ant-2"])


def test_a_damaged_model_is_refused(tmp_path):
    (tmp_path / "detector.onnx").write_bytes(b"half a download")
    with pytest.raises(BadInput, match=r"detector\.onnx: the model is damaged"):
        Network(tmp_path / "detector.onnx")


def test_a_row_of_tiny_stripes_is_no_cards_and_does_not_outvote_one():
    def candidate(width, length, x, proposed):
        return Candidate(Outline(frame_of(width, length) + np.float32((x, 0)), 0.99, 1.0, 0.01), proposed)

    card = candidate(130, 180, 300, 0.4)
    stripes = [candidate(17, 50, 20 * place, 0.8) for place in range(5)]
    assert [it.confidence for it in on_one_table([*stripes, card])] == [card.confidence]


def test_the_likeliest_names_come_with_their_chances(namer, faces):
    picture = table(300, 300)
    quad = lay(picture, faces["ant-2"], 150, 150)
    naming = namer.name(picture, quad)
    assert len(naming.chances) == len(naming.likely)
    assert naming.chances[0] == naming.confidence > 0.95
    assert sum(naming.chances) <= 1
    assert sum(namer.name(picture, quad, without="ant-2").chances) < 0.5


SKINS = [(150, 175, 225), (85, 120, 175), (45, 60, 95)]


def numbered(digit, ground=(190, 90, 20), in_the_middle=True):
    """A digit on a colour, in a white border."""
    face = np.full((280, 200, 3), 245, np.uint8)
    face[16:-16, 16:-16] = ground
    cv2.ellipse(face, (100, 140), (62, 85), 20, 0, 360, (245, 245, 245), -1, cv2.LINE_AA)
    for _ in range(2):
        cv2.putText(face, str(digit), (24, 62), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (20, 20, 20), 4, cv2.LINE_AA)
        face = cv2.rotate(face, cv2.ROTATE_180)
    middle = str(digit) if in_the_middle else "&"
    return cv2.putText(face, middle, (65, 178), cv2.FONT_HERSHEY_SIMPLEX, 3.6, ground, 10, cv2.LINE_AA)


def finger(picture, tip, knuckle, skin):
    cv2.line(picture, tip, knuckle, skin, 30, cv2.LINE_AA)


@pytest.mark.parametrize("cut_off", [(2, 3, 4, 5, 6, 8), (3, 5), (2, 6, 8)])
def test_a_face_may_be_taught_with_its_border_or_without(cut_off):
    digits = (2, 3, 4, 5, 6, 8)
    namer = Namer((str(n), numbered(n)[16:-16, 16:-16] if n in cut_off else numbered(n)) for n in digits)
    for digit in digits:
        picture = table(300, 300)
        quad = lay(picture, numbered(digit), 150, 150, 170, digit)
        assert namer.name(picture, quad).name == str(digit)


def test_a_face_without_its_border_is_nearest_to_the_same_face_with_it():
    namer = Namer((str(digit), numbered(digit)) for digit in (3, 5, 6, 8))
    assert [namer.ranking(numbered(digit)[16:-16, 16:-16])[0][0] for digit in (3, 5, 6, 8)] == list("3568")


@pytest.mark.parametrize("skin", SKINS)
def test_a_card_is_read_under_a_finger(namer, faces, skin):
    said = {}
    for name in list(faces)[::3]:
        picture = table(300, 300)
        quad = lay(picture, faces[name], 150, 150, 170)
        finger(picture, (130, 175), (20, 200), skin)
        said[name] = namer.name(picture, quad).name
    assert all(name in (None, truth) for truth, name in said.items())
    assert sum(name is not None for name in said.values()) >= 0.7 * len(said)


@pytest.mark.parametrize("ground", [(190, 90, 20), (130, 170, 215)])
def test_twins_whose_digits_are_under_fingers_are_unsure(ground):
    namer = Namer((str(digit), numbered(digit, ground, in_the_middle=False)) for digit in range(1, 8))
    picture = table(300, 300)
    quad = lay(picture, numbered(5, ground, in_the_middle=False), 150, 150, 170)
    assert namer.name(picture, quad).name == "5"
    finger(picture, (113, 95), (90, 0), SKINS[1])
    finger(picture, (187, 205), (210, 300), SKINS[1])
    naming = namer.name(picture, quad)
    assert naming.name is None
    assert naming.confidence < 0.7


@pytest.mark.parametrize("light", [(0.3, 0.28, 0.3), (1, 0.8, 0.5)], ids=["dim", "blue"])
def test_every_face_is_read_in_poor_light(namer, faces, light):
    for name, face in faces.items():
        picture = table(300, 300)
        quad = lay(picture, face, 150, 150, turn=0.4)
        noise = np.random.default_rng(0).normal(0, 2, picture.shape)
        assert namer.name((picture * light + noise).clip(0, 255).astype(np.uint8), quad).name == name


def test_a_round_card_is_found_and_read_at_any_turn(finder):
    def disc(letter):
        face = np.full((160, 160, 3), 250, np.uint8)
        cv2.circle(face, (110, 100), 18, (40, 40, 200), -1, cv2.LINE_AA)
        return cv2.putText(face, letter, (35, 95), cv2.FONT_HERSHEY_SIMPLEX, 2.4, (30, 30, 30), 7)

    namer = Namer((letter, disc(letter)) for letter in "ABKR")
    inside = cv2.circle(np.zeros((160, 160), np.uint8), (80, 80), 79, 255, -1) > 0
    for letter, degrees in zip("ABKR", (0, 37, 130, 290), strict=True):
        picture = table(300, 300)
        turned = cv2.warpAffine(disc(letter), cv2.getRotationMatrix2D((80, 80), degrees, 1), (160, 160))
        picture[70:230, 70:230][inside] = turned[inside]
        assert namer.name(picture, frame_of(160, 160) + 70).name == letter
        (card,) = finder.find(picture, namer=namer)
        assert namer.name(picture, card.quad).name == letter


def test_a_mirrored_card_is_further_from_its_face_than_the_card_itself(namer, faces):
    for face in list(faces.values())[::4]:
        assert namer.ranking(cv2.flip(face, 1))[0][1] > namer.ranking(face)[0][1] + 3


def test_a_card_is_read_under_the_corner_of_another(namer, faces):
    for name in list(faces)[::5]:
        picture = table(400, 400)
        quad = lay(picture, faces[name], 150, 150, 170)
        cover = lay(picture, faces["moth-3"], 235, 265, 170)
        assert namer.name(picture, quad, covers=[cover]).name == name


def test_the_chances_are_as_often_right_as_they_say():
    dice, material, told = Dice(5), Material(), []
    for _ in range(12):
        deck = hard_deck(dice, material, 6)
        namer = Namer((str(place), view_of(dice, face)) for place, face in enumerate(deck))
        for place, face in enumerate(deck):
            small = cv2.resize(view_of(dice, face), (dice.randint(12, 30),) * 2, interpolation=cv2.INTER_AREA)
            naming = namer.name(small, frame_of(*small.shape[:2]))
            told.append((naming.chances[0], naming.likely[0] == str(place)))
    chances, right = np.array(told).T
    assert right[chances > 0.9].mean() > 0.95
    assert right[chances > 0.5].mean() >= chances[chances > 0.5].mean() - 0.05
    assert right[chances < 0.5].mean() < right[chances > 0.5].mean()


@pytest.mark.parametrize("length", [70, 110])
@pytest.mark.parametrize("ground", [(190, 90, 20), (130, 170, 215)])
def test_faces_that_differ_in_one_small_faint_digit_are_told_apart(ground, length):
    faces = {str(digit): numbered(digit, ground, in_the_middle=False) for digit in range(9)}
    namer, said = Namer(faces.items()), {}
    for name, face in faces.items():
        picture = table(200, 200)
        quad = lay(picture, face, 100, 100, length, 0.3) + np.random.default_rng(0).normal(0, 1, (4, 2))
        said[name] = namer.name(picture, quad).name
    assert all(name in (None, truth) for truth, name in said.items())
    assert sum(name is not None for name in said.values()) >= (7 if length > 100 else 3)


@pytest.mark.parametrize("surface", [keyboard, board, lettering])
def test_keys_squares_and_letters_are_no_cards_and_do_not_outvote_one(finder, faces, surface):
    extra = 0
    for seed in range(3):
        picture = table(900, 400)
        picture[:, :400] = surface(Dice(seed), Material(), 400)
        quad = lay(picture, faces["ant-2"], 650, 200, 260, 0.2)
        cards = finder.find(picture)
        assert found(cards, quad)
        extra += len(cards) - 1
    assert extra == 0


def test_a_large_card_is_not_outvoted_by_the_boxes_printed_on_it(finder):
    for seed in range(3):
        picture = table()
        quad = lay(picture, full_art(Dice(seed), (0,), Material()), 400, 300, 480, 0.1)
        assert [overlap(card.quad, quad) > 0.8 for card in finder.find(picture)] == [True]


def test_a_crowd_of_rejected_shapes_counts_against_one_of_their_like():
    keys = [frame_of(40, 40) + np.float32((45 * (place % 3), 45 * (place // 3))) for place in range(9)]
    card = frame_of(140, 200) + np.float32((150, 0))
    *odds, of_card = in_company([*keys, card], [1, *[-3] * 8, 1])
    assert odds[0] < 0
    assert of_card == 1


def test_taught_faces_vouch_for_their_cards_and_not_for_the_table(finder, namer, faces):
    picture = table(500, 300)
    quad = lay(picture, faces["ant-2"], 150, 150)
    assert namer.vouch(picture, quad + np.float32((200, 0))) == Namer(()).vouch(picture, quad) == 0
    assert finder.find(picture, namer=namer)[0].confidence > finder.find(picture)[0].confidence


def test_a_sure_card_is_no_mat_for_the_less_sure_shapes_printed_on_it():
    def candidate(width, length, corner, odds):
        return Candidate(Outline(frame_of(width, length) + np.float32(corner), 0.99, 1.0, 0.01), 0.9, odds)

    shapes = [candidate(70, 70, (60, y), 3) for y in (60, 160)]
    assert [it.odds for it in on_one_table([candidate(190, 300, (0, 0), 8), *shapes])] == [8]
    assert [it.odds for it in on_one_table([*shapes, candidate(190, 300, (0, 0), 2)])] == [3, 3]
