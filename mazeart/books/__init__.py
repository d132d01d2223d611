"""What goes in a book, and on which page. Nothing here knows a colour or a format."""
