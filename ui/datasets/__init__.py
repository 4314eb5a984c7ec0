"""Datasets and models in the window: review, export, train, and choose what to see with."""

from ui.datasets.dialog import DatasetsDialog

__all__ = ["DatasetsDialog"]
