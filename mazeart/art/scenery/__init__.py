"""The land around a road or a maze."""
