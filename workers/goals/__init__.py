"""Running a plan of several steps."""
