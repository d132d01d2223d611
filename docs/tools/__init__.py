"""What docs/make.py draws the manual's pictures with."""
