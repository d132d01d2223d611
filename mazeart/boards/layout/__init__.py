"""The ways of laying a track on a page. `catalogue` lists them."""
