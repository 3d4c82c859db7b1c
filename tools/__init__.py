"""Host tools: the `nine` command and what is behind it. Only the command is public."""
