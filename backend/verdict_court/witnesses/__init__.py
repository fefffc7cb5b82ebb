"""The kinds of witness. A module lists its kinds in `PROVIDES`."""
