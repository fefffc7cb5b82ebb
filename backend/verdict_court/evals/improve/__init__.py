"""A change to the guidance: proposed from misses, measured on other cases, and kept only if a person agrees."""
