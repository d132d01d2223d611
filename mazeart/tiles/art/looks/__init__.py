"""One module a look, each with a `LOOK`. `themes.tiles.LookName` lists them."""
