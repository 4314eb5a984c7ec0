"""English, Persian and Vietnamese: loading a translation, and filling in its sentences."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCalendar, QCoreApplication, QDateTime, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

LANGUAGES = {"en": "English", "fa": "فارسی", "vi": "Tiếng Việt"}
CONTEXT = "TableReferee"  # One for the whole window, so that a sentence is translated once.
TRANSLATIONS = Path(__file__).parents[1] / "translations"
LEFT_TO_RIGHT_ISOLATE, ISOLATE, END_ISOLATE = "\u2066", "\u2068", "\u2069"
RIGHT_TO_LEFT_MARK = "\u200f"

_aside: ContextVar[str | None] = ContextVar("aside", default=None)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Sentences made meanwhile are in this language, whatever the window's is: they are for a phone."""
    before = _aside.set(code)
    try:
        yield
    finally:
        _aside.reset(before)


@cache
def translator_of(code: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(TRANSLATIONS / f"{code}.qm"))  # English has none, and needs none.
    return translator


def spoken_locale() -> QLocale:
    return QLocale(code) if (code := _aside.get()) else QLocale()


def tr(text: str, **values: object) -> str:
    """`text` in the user's language, with its {fields} filled. Numbers get the language's digits."""
    code = _aside.get()
    translated = (translator_of(code) if code else QCoreApplication).translate(CONTEXT, text) or text
    if not values:
        return translated
    filled = translated.format_map(
        {key: number(value) if isinstance(value, int) else value for key, value in values.items()}
    )
    # Parts of Qt would take the whole sentence's direction from a name at its start.
    return RIGHT_TO_LEFT_MARK + filled if is_right_to_left() and filled.startswith(ISOLATE) else filled


def later(text: str) -> str:
    """Marks a sentence in a table for the translators. It is given to `tr` when it is shown."""
    return text


def number(value: int) -> str:
    locale = spoken_locale()
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    digits = locale.toString(abs(value))
    if value >= 0:
        return digits
    return f"{LEFT_TO_RIGHT_ISOLATE}−{digits}{END_ISOLATE}" if is_right_to_left() else f"−{digits}"


def date(unix_time: float) -> str:
    """In Persian, by the Persian calendar."""
    locale, moment = QLocale(), QDateTime.fromSecsSinceEpoch(int(unix_time))
    is_persian = locale.language() == QLocale.Language.Persian
    calendar = QCalendar(QCalendar.System.Jalali if is_persian else QCalendar.System.Gregorian)
    return locale.toString(moment, QLocale.FormatType.ShortFormat, calendar)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{number(minutes)}:{number(rest // 10)}{number(rest % 10)}"


def named(name: str) -> str:
    """A user's own text, set apart so that its direction does not reorder the sentence round it."""
    return f"{ISOLATE}{name}{END_ISOLATE}"


def listed(parts: Iterable[str]) -> str:
    return spoken_locale().createSeparatedList(list(parts))


def is_right_to_left() -> bool:
    return spoken_locale().textDirection() == Qt.LayoutDirection.RightToLeft


def usual_paper() -> str:
    letter = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
    return "letter" if QLocale.system().territory() in letter else "a4"


def plain(text: str) -> str:
    """Without the invisible marks, for a voice."""
    return re.sub(f"[{LEFT_TO_RIGHT_ISOLATE}{ISOLATE}{END_ISOLATE}{RIGHT_TO_LEFT_MARK}]", "", text)


def system_language() -> str:
    return QLocale.system().name().partition("_")[0]


def speak_language(application: QApplication, code: str) -> str:
    """Switches to a language, or with none to the system's, and gives the one now in use."""
    code = code or system_language()
    code = code if code in LANGUAGES else "en"
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    qt_own = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for file in (qt_own / f"qtbase_{code}.qm", TRANSLATIONS / f"{code}.qm"):
        translator = QTranslator()
        if code != "en" and translator.load(str(file)):
            translator.setParent(application)
            application.installTranslator(translator)
    QLocale.setDefault(QLocale(code))
    application.setLayoutDirection(QLocale().textDirection())
    return code
