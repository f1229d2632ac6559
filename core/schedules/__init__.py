"""Reports and alerts that run by themselves."""
