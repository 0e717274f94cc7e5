"""The ways to reach the app: a desktop window, or a browser."""
