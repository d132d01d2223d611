"""Scene to bytes. The writers know no maze and no theme."""
