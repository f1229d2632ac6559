"""Spreadsheets as new rows."""
