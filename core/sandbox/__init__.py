"""Running reads and changes on the business database, within limits."""
