"""The memory that this process holds."""

import psutil


def megabytes() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)
