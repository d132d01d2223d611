"""What the studio page asks of the service. The page itself is in ../static."""
