"""One reader a format. Each yields blocks, and raises `Unreadable` for a file it cannot read."""
