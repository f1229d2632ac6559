"""Jobs, buttons and typed commands. Every module here is loaded, and registers its own in `workers.registry`."""
