"""The seasons, each one's table, and the form that sets one up."""
