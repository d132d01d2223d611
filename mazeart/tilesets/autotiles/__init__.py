"""Autotiles in the layouts that game makers share: recognising, reading and writing them."""
