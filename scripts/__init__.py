"""Scripts for developing the app."""
