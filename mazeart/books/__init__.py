"""Books and sets of worksheets: many puzzles, their answers, and a cover."""
