"""Drawings, lettering and scenery that any page can use."""

from mazeart.core.assets import Asset

Art = str | Asset
"""A drawing's name, an emoji or the user's picture."""
