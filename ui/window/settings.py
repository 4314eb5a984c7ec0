"""Language, look and sound."""

from functools import partial

from PySide6.QtWidgets import QLayout

from ui.window.language import LANGUAGES, later, tr
from ui.window.shell import Shell
from ui.window.widgets import button, column, one_of, row, switch

THEME_TITLES = {"dark": later("Dark"), "light": later("Light")}


def language_buttons(window: Shell, role: str = "") -> QLayout:
    buttons = [button(name, partial(window.speak, code), role) for code, name in LANGUAGES.items()]
    one_of(buttons, list(LANGUAGES).index(window.language))
    return row(*buttons, spacing=4)


def settings(window: Shell) -> QLayout:
    preferences = window.preferences

    def choose(name: str, on: bool) -> None:
        setattr(preferences, name, on)
        preferences.save()

    looks = [button(tr(title), partial(window.dress, name)) for name, title in THEME_TITLES.items()]
    one_of(looks, int(preferences.theme == "light"))
    return column(
        language_buttons(window),
        row(*looks, spacing=4),
        switch(tr("Sounds"), preferences.sounds, partial(choose, "sounds")),
        switch(tr("Speak the calls"), preferences.speech, partial(choose, "speech")),
    )
