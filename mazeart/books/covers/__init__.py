"""A book's cover, and the ink and paper that set its spine."""
