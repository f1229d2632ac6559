"""The tamper-evident record of what was asked, shown and changed."""
