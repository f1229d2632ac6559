"""From a sentence to a plan, or to one question."""
