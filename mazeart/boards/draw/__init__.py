"""A board dressed in its theme: ground, scenery, road, jumps, lettering and title."""
