"""Understanding, permissions and changes. Synchronous, and knows no chat platform."""
