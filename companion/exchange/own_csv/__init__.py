"""The app's own CSV export, read back."""
