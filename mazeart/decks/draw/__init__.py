"""The faces and backs of cards and tokens."""
