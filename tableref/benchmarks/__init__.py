"""Measurements, each run as `python -m tableref.benchmarks.NAME`."""
