"""An example plugin for Verdict."""
