"""Strings to outlines, the same in every viewer."""
