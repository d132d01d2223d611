"""Digging a maze on any grid."""
