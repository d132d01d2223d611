"""The land around a road."""
