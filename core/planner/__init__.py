"""The optional language model: its client, and the planner that checks whatever it proposes."""
