"""The screen on which a race is watched or ridden, and how such a race is saved."""
