"""Web search. A provider is one file with a `PROVIDES` list."""
