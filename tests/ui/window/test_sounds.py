import sys
import wave
from enum import Enum
from unittest.mock import Mock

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


class Voice:
    """As Qt's: `say` cuts off what is being said, and `enqueue` waits for it."""

    State = Enum("State", "Ready Speaking")

    def __init__(self):
        self.queue = []

    def state(self):
        return self.State.Speaking if self.queue else self.State.Ready

    def locale(self):
        return QLocale()

    def say(self, text):
        self.queue = [text]

    def enqueue(self, text):
        self.queue.append(text)

    def stop(self):
        self.queue = []


def test_a_call_waits_for_the_one_before_but_old_calls_do_not_pile_up(qapp, monkeypatch):
    monkeypatch.setattr(Loudspeaker, "find_voice", lambda _: Voice())
    loudspeaker = Loudspeaker(Preferences(sounds=False))
    for call in "ab":
        loudspeaker.say(call)
    assert loudspeaker.voice.queue == ["a", "b"]
    for call in "cdef":
        loudspeaker.say(call)
    assert loudspeaker.voice.queue == ["e", "f"]


def test_a_speaker_that_is_plugged_in_later_is_heard(qapp, monkeypatch):
    effect = Mock()
    monkeypatch.setattr(Loudspeaker, "load_effects", Mock(side_effect=[{}, {"foul": effect}]))
    loudspeaker = Loudspeaker(Preferences(speech=False))
    loudspeaker.get_ready()
    loudspeaker.play("foul")
    assert effect.play.call_count == 1


def test_with_no_voice_the_switch_is_off_and_says_why(guest, monkeypatch):
    monkeypatch.setattr(Loudspeaker, "find_voice", lambda _: None)
    guest.click("Settings")
    switch = guest.button("Speak the calls")
    assert (switch.isChecked(), switch.isEnabled(), "has no voice" in guest.words()) == (False, False, True)
