"""Checks an exported record, which it does not trust. No model, no network, and no repair."""
