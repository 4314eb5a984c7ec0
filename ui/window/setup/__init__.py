"""Setting up a table: the camera, the game and the players."""
