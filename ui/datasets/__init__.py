"""Datasets and models in the window: from collecting frames to scoring a model on them."""

from ui.datasets.dialog import DatasetsDialog

__all__ = ["DatasetsDialog"]
