"""Snakes and ladders: rows of equal squares, back and forth."""
