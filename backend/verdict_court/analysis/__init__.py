"""Pure functions over the record. No model, no network."""
