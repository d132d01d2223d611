"""The HTTP API and the studio page. This module imports nothing, so workers never load the web framework."""
