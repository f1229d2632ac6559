"""A fictional hardware vendor, to try Fenfu on."""
