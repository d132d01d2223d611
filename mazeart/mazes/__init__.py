"""Generating, solving and measuring mazes. Nothing here knows a colour or a format."""
