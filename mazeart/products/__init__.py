"""A recipe made into something that renders: one module for each command."""
