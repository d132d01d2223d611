"""Where outlines come from: names, emoji, pictures and text."""
