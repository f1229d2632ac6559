"""A card as Block Kit."""
