"""Adding or correcting a result that has no rounds."""
