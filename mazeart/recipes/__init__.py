"""Each option, its default and its help, declared once for the CLI, Python, recipe files and HTTP."""
