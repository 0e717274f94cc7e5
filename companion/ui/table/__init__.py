"""The table: entering rounds, and the result."""
