"""The typed plan: the only thing that runs, whoever wrote it."""
