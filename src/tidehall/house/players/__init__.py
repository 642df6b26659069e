"""Players' ratings and records, and what their pages show."""
