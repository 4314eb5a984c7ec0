"""Bots that play each game on a stage, by the real rules."""
