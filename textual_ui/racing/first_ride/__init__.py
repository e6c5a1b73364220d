"""The first ride: a short race with a guide."""
