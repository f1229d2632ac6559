"""What people see: the neutral card, its wording, and one renderer a platform."""
