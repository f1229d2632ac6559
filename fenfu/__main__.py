"""`python -m fenfu` is the `fenfu` command."""

from fenfu.cli import main

main(prog_name="fenfu")
