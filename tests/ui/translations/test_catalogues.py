from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from referee.calls import say
from referee.games import GAMES
from referee.games.moth import messages
from referee.pack import PACK
from ui.translations.catalogue import LOCALES, read_catalogue
from ui.translations.sources import sentences
from ui.window.language import CONTEXT, TRANSLATIONS, clock, plain, speak_language
from ui.window.wording import KINDS, worded
from vision.decks import BUILT_IN, open_deck

ADVICE = "run `python -m ui.translations`, translate what it lists, and run it again"


def fields(template):
    return sorted(name for _, name, _, _ in Formatter().parse(template) if name is not None)


@pytest.fixture
def speaking(qapp):
    yield lambda code: speak_language(qapp, code)
    speak_language(qapp, "en")


@pytest.mark.parametrize("code", LOCALES)
def test_no_sentence_is_missing_and_none_is_left_over(code):
    assert set(sentences()) ^ set(read_catalogue(code)) == set(), ADVICE


@pytest.mark.parametrize("code", LOCALES)
def test_each_translation_has_its_sentences_fields_and_is_compiled(code, qapp):
    compiled = QTranslator()
    assert compiled.load(str(TRANSLATIONS / f"{code}.qm"))
    for source, translation in read_catalogue(code).items():
        assert fields(translation) == fields(source), source
        assert compiled.translate(CONTEXT, source) == translation, ADVICE


def test_every_foul_and_every_built_in_card_has_a_title():
    assert {foul.heading for game in GAMES.values() for foul in game.fouls} <= set(sentences())
    cards = (it for deck in BUILT_IN for it in open_deck(deck).cards.items())
    assert {card.kind for name, card in cards if name not in PACK} <= set(KINDS)


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("en", "{North}, take Ant 2 back: it must be higher than 4."),
        ("fa", "{North}، مورچه ۲ را پس بگیر: باید از ۴ بالاتر باشد."),
        ("vi", "{North}, lấy lại Kiến 2: phải lớn hơn 4."),
    ],
)
def test_a_call_is_translated_with_its_card_and_its_digits(speaking, code, call):
    speaking(code)
    assert plain(worded(say(messages.MUST_BE_HIGHER, player="{North}", card="ant-2", value=4))) == call


def test_persian_reads_from_the_right(speaking, qapp):
    speaking("fa")
    assert (qapp.isRightToLeft(), clock(605)) == (True, "۱۰:۰۵")


def test_an_unknown_language_falls_back_to_english(speaking):
    assert speaking("xx") == "en"
