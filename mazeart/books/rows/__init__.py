"""`--pages`: a table with a row for each puzzle."""
