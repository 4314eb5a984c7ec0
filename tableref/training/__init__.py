"""Training the three shipped networks on generated scenes. Needs the `train` extra."""
