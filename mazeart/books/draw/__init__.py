"""A book's pages and its cover."""
