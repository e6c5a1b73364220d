"""The screens of Win, Place & Show."""
