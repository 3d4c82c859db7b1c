"""Pictures: screens describe them on a canvas, and a painter puts them on the panel."""
