"""A match as it is played: the table file, the loop from frames to calls, and the store."""
