"""Reading text: spelling, numbers, times and names. Knows no catalog."""
