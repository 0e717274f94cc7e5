"""Table Companion: a scorekeeper that lies beside a real card table."""
