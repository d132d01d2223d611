"""Titles, and what carries them."""
