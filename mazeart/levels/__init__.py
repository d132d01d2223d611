"""Mazes as fields of wall and floor tiles. They know no art and no format."""
