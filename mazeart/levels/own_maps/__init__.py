"""The user's own map, from text, a table, a picture or an array."""
