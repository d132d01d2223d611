"""Sugoroku boards: a game on a track, the plan that places it on a page, and its picture."""
