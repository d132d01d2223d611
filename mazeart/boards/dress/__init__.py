"""A story as a board's look."""
