"""`tableref train` in a process of its own, and what it reports."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, QProcess, Signal

# Without -P, a folder named ui where the program was started would be run instead.
COMMAND = (sys.executable, "-P", "-m", "ui", "train", "--json")


class TrainingRun(QObject):
    reported = Signal(object)  # One of its JSON lines.
    ended = Signal(str)  # The cause of a failure, or nothing.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._finish)
        self._process.errorOccurred.connect(self._fail)
        self.stopped = False

    @property
    def running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def start(self, arguments: Sequence[str]) -> None:
        self.stopped = False
        self._process.start(COMMAND[0], [*COMMAND[1:], *arguments])

    def stop(self) -> None:
        """A run saves as it goes, and can be resumed."""
        if self.running:
            self.stopped = True
            self._process.kill()
            self._process.waitForFinished()

    def _read(self) -> None:
        while self._process.canReadLine():
            with suppress(ValueError):  # A library may print a line of its own.
                line = json.loads(bytes(self._process.readLine().data()))
                if isinstance(line, dict) and "stage" in line:
                    self.reported.emit(line)

    def _finish(self, code: int, status: QProcess.ExitStatus) -> None:
        self._read()
        errors = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip()
        crashed = status != QProcess.ExitStatus.NormalExit
        cause = self._process.errorString() if crashed or not errors else errors.splitlines()[-1]
        self.ended.emit(cause.removeprefix("tableref: ") if (code or crashed) and not self.stopped else "")

    def _fail(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.ended.emit(self._process.errorString())
