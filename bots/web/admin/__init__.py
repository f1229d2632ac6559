"""The console at /admin: its guards, templates and charts. What each page says is passed in."""
