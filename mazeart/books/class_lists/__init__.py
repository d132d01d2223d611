"""Pupils' names, from a list as a teacher keeps it."""
