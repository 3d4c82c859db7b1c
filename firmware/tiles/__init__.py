"""The screens of Nine Tiles."""
