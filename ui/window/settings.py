"""Language, look and sound."""

from functools import partial

from PySide6.QtWidgets import QLayout

from ui.window.language import LANGUAGES, later, tr
from ui.window.shell import Shell
from ui.window.widgets import button, column, label, one_of, row, switch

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
    can_speak = window.loudspeaker.can_speak()
    speech = switch(tr("Speak the calls"), preferences.speech and can_speak, partial(choose, "speech"))
    speech.setEnabled(can_speak)
    no_voice = label(tr("This computer has no voice for this language."), "muted", wrap=True)
    return column(
        language_buttons(window),
        row(*looks, spacing=4),
        switch(tr("Sounds"), preferences.sounds, partial(choose, "sounds")),
        speech,
        *([] if can_speak else [no_voice]),
    )
