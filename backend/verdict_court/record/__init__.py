"""The types of a trial and of its record. Frozen, and free of I/O."""
