"""What one open page has: its look, its navigation and its role."""
