"""The life of a change, from preview to receipt."""
