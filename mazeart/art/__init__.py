"""Drawings, lettering and scenery that any page can use."""
