"""The horse cards on screen, and the horse guide."""
