"""Control schemes, which turn buttons into a screen's choices."""
