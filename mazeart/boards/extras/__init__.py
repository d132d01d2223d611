"""The pages that go with a board: how it plays, and what is needed to play it."""
