"""The window as it opens: the shell, with its first screen and the screen of a match."""

from ui.window.home import HomeScreen
from ui.window.play.screen import PlayScreen
from ui.window.shell import Shell


class Window(Shell):
    def __init__(self) -> None:
        super().__init__(HomeScreen, PlayScreen)
