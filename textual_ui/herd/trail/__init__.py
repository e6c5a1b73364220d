"""The screens of the games on the trail board."""
