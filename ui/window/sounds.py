"""Sounds and spoken calls. On a machine that lacks the libraries for them, it is silent."""

import math
import struct
import wave
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTemporaryDir, QUrl

from ui.window.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

SAMPLES_A_SECOND = 44100
MOST_WAITING_CALLS = 3
# Each tune is its loudness, and its notes as (hertz, seconds).
TUNES: dict[str, tuple[float, list[tuple[float, float]]]] = {
    "card": (0.15, [(660, 0.09)]),
    "foul": (0.55, [(233, 0.16), (175, 0.38)]),
    "question": (0.3, [(523, 0.1), (698, 0.22)]),
    "tick": (0.4, [(440, 0.16)]),
    "go": (0.5, [(880, 0.45)]),
    "win": (0.4, [(523, 0.13), (659, 0.13), (784, 0.13), (1047, 0.55)]),
}


def write_tune(path: Path, name: str) -> None:
    loudness, notes = TUNES[name]
    samples = []
    for hertz, seconds in notes:
        count = int(seconds * SAMPLES_A_SECOND)
        for index in range(count):
            phase = 2 * math.pi * hertz * index / SAMPLES_A_SECOND
            swell = min(1, index / 80) * (1 - index / count) ** 1.5  # A sudden start or end would click.
            samples.append(int(24000 * loudness * swell * (math.sin(phase) + 0.3 * math.sin(3 * phase))))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


class Loudspeaker(QObject):
    def __init__(self, preferences: Preferences, parent: QObject | None = None, engine: str = "") -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.engine = engine
        self.folder = QTemporaryDir()
        self.effects: dict[str, QSoundEffect] = {}
        self.voice: QTextToSpeech | None = None
        self.sought_voice = False
        self.unspoken = 0  # The calls that have come since the voice was last silent.

    def get_ready(self) -> None:
        """Loading takes a moment, in which frames could be missed: so it is done before a match."""
        if self.preferences.sounds and not self.effects:  # A speaker may have been plugged in since.
            self.effects = self.load_effects()
        if self.preferences.speech:
            self.can_speak()

    def can_speak(self) -> bool:
        """An English voice reading Persian is worse than silence."""
        if not self.sought_voice:
            self.sought_voice, self.voice = True, self.find_voice()
        voice, wanted = self.voice, QLocale().language()
        if voice and voice.locale().language() != wanted:
            for locale in [it for it in voice.availableLocales() if it.language() == wanted][:1]:
                voice.setLocale(locale)
        return voice is not None and voice.locale().language() == wanted

    def play(self, tune: str) -> None:
        self.get_ready()
        if self.preferences.sounds and tune in self.effects:
            self.effects[tune].play()

    def say(self, text: str) -> None:
        """A call waits for the one before it, but in quick play the voice does not fall far behind."""
        if self.preferences.speech and self.can_speak() and (voice := self.voice):
            self.unspoken = self.unspoken + 1 if voice.state() == voice.State.Speaking else 0
            if self.unspoken > MOST_WAITING_CALLS:
                voice.stop()
                self.unspoken = 0
            voice.enqueue(text)

    def load_effects(self) -> "dict[str, QSoundEffect]":
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return {}
        if not self.folder.isValid() or not QMediaDevices.audioOutputs():
            return {}
        effects = {}
        for name in TUNES:
            path = Path(self.folder.path()) / f"{name}.wav"
            write_tune(path, name)
            effects[name] = QSoundEffect(self)
            effects[name].setSource(QUrl.fromLocalFile(str(path)))
        return effects

    def find_voice(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        if not self.engine and set(QTextToSpeech.availableEngines()) <= {"mock"}:
            return None
        voice = QTextToSpeech(self.engine, self)
        return None if voice.state() == QTextToSpeech.State.Error else voice
