"""The error that a user can mend."""


class BadInput(ValueError):
    """Something the user gave cannot be used. The message is one line: the file, the place and the cause."""
