"""The screens of Horse Sense."""
