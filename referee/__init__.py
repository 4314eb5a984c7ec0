"""Judging: sightings, events, the journal and the games. Pure: no pixel, clock or disk."""
