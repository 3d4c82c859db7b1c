"""What is kept through a power cut."""
