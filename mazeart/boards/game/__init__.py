"""A board as a game: its track, and how it plays."""
