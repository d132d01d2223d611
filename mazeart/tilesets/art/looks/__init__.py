"""One module a look, each with a `LOOK`. A theme names it by its file."""
