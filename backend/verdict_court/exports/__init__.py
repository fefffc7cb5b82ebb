"""Reports. A module lists its formats in `PROVIDES`."""
