"""What turns a maze into another kind of puzzle."""
