"""The games to learn, and the ways of learning one."""
