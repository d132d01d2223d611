"""Keeping a tileset to a few given colours."""
