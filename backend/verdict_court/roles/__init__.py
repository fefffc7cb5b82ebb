"""The roles of a trial, each with its prompt beside it."""
