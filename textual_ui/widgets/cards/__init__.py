"""Horse cards, drawn at any size."""
