"""Datasets of labelled frames: collected from play, reviewed, exported and imported."""
