"""Teaching a deck in the window."""

from ui.teaching.dialog import TeachingDialog

__all__ = ["TeachingDialog"]
