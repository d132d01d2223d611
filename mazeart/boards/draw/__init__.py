"""A board drawn in its theme: ground, scenery, road, jumps, lettering and title."""
