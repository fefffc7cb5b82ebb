"""The checks. Each yields a point for every thing that it looked at."""
