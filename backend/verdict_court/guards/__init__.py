"""Pure checks on typed values. A module lists its guards in `PROVIDES`."""
