"""What the console knows and may show, apart from its pages."""
