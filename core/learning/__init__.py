"""What Fenfu learns from feedback, and the gates that a learned version passes before anyone meets it."""
