"""Keeping and running schedules and alerts."""
