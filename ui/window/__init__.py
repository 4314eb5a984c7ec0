"""The Qt window. It shows snapshots of a live match, and sends it commands."""
