"""Fenfu's own state, on SQLite or PostgreSQL."""
