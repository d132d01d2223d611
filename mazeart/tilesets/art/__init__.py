"""Our own tile art, drawn from a theme alone, so that all levels of a game share it."""
