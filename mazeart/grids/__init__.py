"""Cells, neighbours and cell geometry."""
