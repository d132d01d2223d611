"""A picture as a scene, and the ways to letter it, print it and write it."""
