"""Model and theme to scene."""
