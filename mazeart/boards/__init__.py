"""Tracks, their analysis and their layout. Nothing here knows a colour or a format."""
