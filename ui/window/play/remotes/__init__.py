"""Phones as remotes of the match that the window shows."""
