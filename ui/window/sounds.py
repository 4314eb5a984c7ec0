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
        self.effects: dict[str, QSoundEffect] | None = None
        self.voice: QTextToSpeech | None = None
        self.sought_voice = False

    def get_ready(self) -> None:
        """Loading takes a moment, in which frames could be missed: so it is done before a match."""
        if self.preferences.sounds and self.effects is None:
            self.effects = self.load_effects()
        if self.preferences.speech and not self.sought_voice:
            self.sought_voice, self.voice = True, self.find_voice()

    def play(self, tune: str) -> None:
        self.get_ready()
        if self.preferences.sounds and self.effects and tune in self.effects:
            self.effects[tune].play()

    def say(self, text: str) -> None:
        self.get_ready()
        if self.voice is None or not self.preferences.speech:
            return
        # An English voice reading Persian is worse than silence.
        wanted = QLocale().language()
        if self.voice.locale().language() != wanted:
            fitting = [locale for locale in self.voice.availableLocales() if locale.language() == wanted]
            if not fitting:
                return
            self.voice.setLocale(fitting[0])
        self.voice.say(text)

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
