"""`python -m tools` is the `nine` command, in a checkout."""

from .cli import main

main(prog_name="nine")
