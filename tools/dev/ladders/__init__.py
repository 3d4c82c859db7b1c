"""Makes and proves the steps of both ladders. docs/ladders.md has the method."""
