"""Documents into located passages, and passages found again by a question."""
