"""Other systems' HTTP APIs, described in the catalog and called on a person's word."""
