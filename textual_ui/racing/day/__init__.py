"""The screens of a race day."""
