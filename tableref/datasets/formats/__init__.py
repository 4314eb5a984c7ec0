"""One module for each format in which labelled sets are exchanged."""
