import sys
import wave

import numpy as np
import pytest
from PySide6.QtCore import QLocale

from ui.window.preferences import Preferences
from ui.window.sounds import Loudspeaker, write_tune


def peak(folder, tune):
    write_tune(folder / "tune.wav", tune)
    with wave.open(str(folder / "tune.wav")) as file:
        return np.abs(np.frombuffer(file.readframes(file.getnframes()), "<i2")).max()


def test_a_discard_is_much_softer_than_a_foul(tmp_path):
    assert 0 < 3 * peak(tmp_path, "card") < peak(tmp_path, "foul")


@pytest.fixture
def speak(qapp):
    """Gives what Qt's mock voice was told to say."""
    speech = pytest.importorskip(
        "PySide6.QtTextToSpeech", reason="Qt's speech is not here", exc_type=ImportError
    )
    before = QLocale()

    def speak(language, **preferences):
        QLocale.setDefault(QLocale(language))
        loudspeaker = Loudspeaker(Preferences(sounds=False, **preferences), engine="mock")
        loudspeaker.say("Panirak!")
        return bool(loudspeaker.voice) and loudspeaker.voice.state() == speech.QTextToSpeech.State.Speaking

    yield speak
    QLocale.setDefault(before)


def test_calls_are_spoken_where_there_is_a_voice_for_the_language(speak):
    assert speak("en")
    assert not speak("fa")
    assert not speak("en", speech=False)


def test_it_is_silent_without_qts_sound_libraries(qapp, monkeypatch):
    for module in ("PySide6.QtMultimedia", "PySide6.QtTextToSpeech"):
        monkeypatch.setitem(sys.modules, module, None)
    loudspeaker = Loudspeaker(Preferences())
    loudspeaker.play("foul")
    loudspeaker.say("Panirak!")
    assert (loudspeaker.effects, loudspeaker.voice) == ({}, None)
