"""Files and voice as instructions."""
