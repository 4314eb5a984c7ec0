"""The pages that make a phone the camera or a remote, and their server. It knows no game and no Qt."""
