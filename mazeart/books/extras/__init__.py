"""The pages of a book that hold no puzzle."""
