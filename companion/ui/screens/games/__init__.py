"""Every game that can be started."""
