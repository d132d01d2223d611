"""Our figures: flat SVG files, in a folder for each world. docs/stories.md says how one is drawn."""
