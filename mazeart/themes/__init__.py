"""TOML to checked values. One theme styles mazes, tilemaps and boards alike."""
