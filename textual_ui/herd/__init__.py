"""The screens of Herd Your Horses."""
