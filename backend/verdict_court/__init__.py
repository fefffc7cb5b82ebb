"""Verdict puts a decision on trial and returns a ruling that you can check."""

from importlib.metadata import version

__version__ = version("verdict-court")
