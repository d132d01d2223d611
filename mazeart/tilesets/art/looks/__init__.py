"""One module a look, each with a `LOOK`. `themes.tiles.LOOKS` lists them."""
