"""Tilesets: a theme or the user's art in; tiles, an atlas and engines' tileset files out."""
