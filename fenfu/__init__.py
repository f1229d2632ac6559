"""The command line, and the one place that wires the parts together."""
