"""Tilesets and levels: model and theme in, tiles and tile layers out."""
