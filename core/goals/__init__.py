"""Plans of several steps: reading them from a sentence, and taking one step at a time."""
