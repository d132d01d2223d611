"""Where everything on a board lies: its page, squares, lettering, marks and jumps. Nothing here knows a colour."""
