"""What goes at each place of a book, so that it keeps changing and grows harder."""
