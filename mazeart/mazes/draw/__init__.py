"""A maze as scene items: its styles, markers and page."""
