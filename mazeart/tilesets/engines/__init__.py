"""Tilesets in game engines' own formats: one module for each engine."""
