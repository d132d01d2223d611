"""One file a grid. Each has these four functions, and a line in `catalogue.py`.

- `lay(size, seed)`: the cells for a typed size.
- `extent(size)`: how many cell units they will cover, without laying them.
- `fit(width, height)`: the largest size that fits a box of so many cell units.
- `cover(width, height, seed)`: cells that cover such a box when their middle is put on its middle.

A grid whose whole cells make a named shape also has `natural(width, height)`: the size that gives it in that box.
"""
