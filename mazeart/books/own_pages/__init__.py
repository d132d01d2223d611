"""The user's own PDF pages."""
