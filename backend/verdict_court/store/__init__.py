"""SQL holds the truth: SQLite by default, PostgreSQL by setting."""
