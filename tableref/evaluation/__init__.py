"""Scores finding and naming against labelled photos."""
