"""The program on the handheld. It knows no pin and no board. Nothing in here is public."""
