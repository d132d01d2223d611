"""A book's pages of puzzles and of answers."""
