"""Models to and from JSON, and as text and CSV."""
