"""Screens that belong to neither game, or to both."""
