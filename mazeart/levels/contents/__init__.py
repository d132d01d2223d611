"""What a level holds: locks, treasure, enemies and furniture."""
