"""Turns a grid of any format into passages, and into tables with typed columns. `reader.py` leads."""
