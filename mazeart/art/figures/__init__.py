"""Our figures: flat SVG files, in a folder for each world. docs/architecture.md says how one is drawn."""
