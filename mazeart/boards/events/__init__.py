"""What squares say and do, from the user or from a deck."""
