"""Who is best."""
