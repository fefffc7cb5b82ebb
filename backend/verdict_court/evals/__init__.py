"""Measures the court beside its baselines, and gates changes to its guidance on the result."""
