"""What a user brings for the road to lie on: a line to follow, and a map."""
