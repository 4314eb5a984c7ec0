"""The screen of a match, and the sheets that open over it."""
