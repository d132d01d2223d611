"""Line mazes: digging, solving, measuring and drawing them."""
