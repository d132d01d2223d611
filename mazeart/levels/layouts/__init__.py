"""The kinds of level. Each module named in `LAYOUTS` has `lay_out`, from a request to a level."""
