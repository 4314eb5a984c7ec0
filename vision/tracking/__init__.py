"""Follows hands and cards from frame to frame, and says who did what. It knows no game."""
