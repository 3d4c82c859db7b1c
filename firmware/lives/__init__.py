"""The screens of 9 Lives."""
