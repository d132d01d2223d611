"""What everything shares: errors, units, limits, users' files, tables and workers."""
