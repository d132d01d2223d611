"""Cards and tokens, from a table."""
