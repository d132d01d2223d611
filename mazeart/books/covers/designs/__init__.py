"""The compositions of a front."""
