"""The bots that ride in a race."""
